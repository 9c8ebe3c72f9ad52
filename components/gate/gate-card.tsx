import { barColours, barLabel, INK, MUTED } from '@/lib/formats/lane-image';
import type { Gate } from '@/lib/lifecycle/model';
import { removalsOf } from '@/lib/lifecycle/state';
import { columnLabel, doubtFootnote } from '@/lib/text/caveats';
import { sigName } from '@/lib/text/wording';
import type { Column } from '@/lib/timeline/lanes';
import { spanOn } from '@/lib/timeline/view';

export const CARD_SIZE = { width: 1200, height: 630 };
const MARGIN = 64;
const WIDTH = CARD_SIZE.width - 2 * MARGIN;
const CENTRED = { position: 'absolute', display: 'flex', alignItems: 'center', justifyContent: 'center' } as const;

/** The picture that a gate's link unfurls to. Only Latin text: the renderer would fetch a font for any other. */
export function GateCard({ gate, headline, axis }: { gate: Gate; headline: string; axis: Column[] }) {
  const column = WIDTH / axis.length;
  const place = (from: string, to: string | null) => {
    const { start, end } = spanOn(axis, from, to)!;
    return { ...CENTRED, left: start * column, width: (end - start + 1) * column - 4, height: 76 };
  };
  return (
    <div
      style={{
        ...CARD_SIZE,
        display: 'flex',
        flexDirection: 'column',
        padding: MARGIN,
        background: '#fff',
        color: INK,
      }}
    >
      <div style={{ fontSize: 28, color: MUTED }}>{`Kubernetes feature gate · SIG ${sigName(gate.sig)}`}</div>
      <div style={{ fontSize: Math.min(68, (WIDTH * 1.7) / gate.name.length), marginTop: 12 }}>{gate.name}</div>
      <div style={{ fontSize: 32, marginTop: 16, flexGrow: 1 }}>{headline}</div>
      <div style={{ display: 'flex', position: 'relative', height: 170 }}>
        {gate.history.map((run) => {
          const [box, { fill, stroke, text }] = [place(run.from, run.to), barColours(run)];
          return (
            <div
              key={run.from}
              style={{
                ...box,
                background: fill,
                border: `2px solid ${stroke}`,
                borderRadius: 10,
                color: text,
                fontSize: 26,
              }}
            >
              {barLabel(run, box.width / 15)}
            </div>
          );
        })}
        {removalsOf(gate).map((release) => (
          <div key={release} style={{ ...place(release, release), color: MUTED, fontSize: 44 }}>
            ×
          </div>
        ))}
        {axis.map((release) => (
          <div
            key={release.version}
            style={{
              ...place(release.version, release.version),
              top: 66,
              color: MUTED,
              fontSize: Math.min(24, column / 2.7),
            }}
          >
            {columnLabel(release)}
          </div>
        ))}
      </div>
      <div style={{ display: 'flex', justifyContent: 'space-between', fontSize: 24, color: MUTED }}>
        <div>Gatewatch</div>
        <div>{doubtFootnote(axis)}</div>
      </div>
    </div>
  );
}
