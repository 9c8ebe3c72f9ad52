import { escape } from 'es-toolkit';
import type { Gate, Run, Stage } from '@/lib/lifecycle/model';
import { removalsOf } from '@/lib/lifecycle/state';
import { columnLabel, doubtFootnote } from '@/lib/text/caveats';
import { briefStanding, describeStanding, type StandingSource } from '@/lib/text/standing';
import { onOff, STAGE_NAMES } from '@/lib/text/wording';
import type { Column } from '@/lib/timeline/lanes';
import { spanOn } from '@/lib/timeline/view';

/** The site's light palette, for images that are shown away from its style sheet. */
export const COLOURS: Record<Stage, { solid: string; tint: string; ink: string }> = {
  alpha: { solid: '#a35f00', tint: '#fdefd3', ink: '#8a5200' },
  beta: { solid: '#2460d4', tint: '#dfe9fd', ink: '#1d52b8' },
  ga: { solid: '#137a48', tint: '#dcf3e6', ink: '#0f683c' },
  deprecated: { solid: '#a83a6b', tint: '#fbe3ee', ink: '#96305e' },
};
export const INK = '#1a2033';
export const MUTED = '#566078';

export function barColours({ stage, default: on }: Pick<Run, 'stage' | 'default'>) {
  const { solid, tint, ink } = COLOURS[stage];
  return { fill: on ? solid : tint, stroke: solid, text: on ? '#fff' : ink };
}

/** The longest label that fits in so many characters. */
export function barLabel(run: Run, room: number): string {
  const name = STAGE_NAMES[run.stage];
  const setting = run.locked ? 'locked' : run.default === null ? '' : onOff(run.default);
  return [`${name} ${setting}`.trim(), name].find((label) => label.length <= room) ?? name.charAt(0);
}

const [COLUMN, MARGIN, HEIGHT] = [52, 12, 126];

export function laneSvg(gate: Gate, axis: Column[], catalog: StandingSource): string {
  const headline = briefStanding(gate, catalog);
  const width = Math.max(axis.length * COLUMN, gate.name.length * 9, headline.length * 7) + 2 * MARGIN;
  const left = (index: number) => MARGIN + index * COLUMN;
  const text = (x: number, y: number, fill: string, content: string, extra = '') =>
    `<text x="${x}" y="${y}" fill="${fill}" ${extra}>${escape(content)}</text>`;
  const centred = (index: number, y: number, content: string) =>
    text(left(index + 0.5), y, MUTED, content, 'text-anchor="middle"');

  const bars = gate.history.map((run) => {
    const { start, end } = spanOn(axis, run.from, run.to)!;
    const [size, colours] = [(end - start + 1) * COLUMN - 3, barColours(run)];
    return (
      `<rect x="${left(start)}" y="54" width="${size}" height="24" rx="4" fill="${colours.fill}" stroke="${colours.stroke}"/>` +
      text(left(start) + 6, 70, colours.text, barLabel(run, (size - 8) / 7), 'font-weight="600"')
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${HEIGHT}" viewBox="0 0 ${width} ${HEIGHT}" role="img" font-family="Inter,Helvetica,Arial,sans-serif" font-size="11">`,
    `<title>${escape(`${gate.name}: ${describeStanding(gate, catalog)}`)}</title>`,
    '<rect width="100%" height="100%" rx="6" fill="#fff"/>',
    text(MARGIN, 23, INK, gate.name, 'font-size="14" font-weight="700"'),
    text(MARGIN, 42, INK, headline, 'font-size="12"'),
    ...bars,
    ...removalsOf(gate).map((release) => centred(spanOn(axis, release, release)!.start, 70, 'no gate')),
    ...axis.map((column, index) => centred(index, 96, columnLabel(column))),
    text(MARGIN, 116, MUTED, doubtFootnote(axis), 'font-size="10"'),
    '</svg>',
  ].join('');
}
