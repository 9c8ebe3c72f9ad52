import { LineButton, type Reveal } from '@/components/check/workbench';
import { Commas, GateLink } from '@/components/ui/links';
import type { GridRow, GridRun } from '@/lib/can-i-use/report/grid';
import { objectText, OUTCOME_MEANINGS, remarksOn, spansText } from '@/lib/can-i-use/report/sentences';
import { OUTCOMES, type Outcome } from '@/lib/lifecycle/fields';
import { STAGE_NAMES } from '@/lib/text/wording';
import styles from './can-i-use.module.css';

export const OUTCOME_WORDS: Record<Outcome, string> = {
  works: 'works',
  dropped: 'dropped',
  rejected: 'rejected',
  'unknown-field': 'no field',
  'not-served': 'not served',
};

/** As on the timeline, the hue is the gate's stage and a filled bar needs no setting. */
function Run({ run: { releases, outcome, stage } }: { run: GridRun }) {
  const works = outcome === 'works';
  const look = works ? `${stage ?? 'ga'} on` : (stage ?? 'absent');
  return (
    <td colSpan={releases.length} title={`${spansText(releases)}: ${OUTCOME_MEANINGS[outcome]}`}>
      <span className={`mark ${look}`}>
        <span>{OUTCOME_WORDS[outcome]}</span>
        <span>{stage && STAGE_NAMES[stage]}</span>
      </span>
    </td>
  );
}

function UseRows({ row: { use, runs }, columns, reveal }: { row: GridRow; columns: number; reveal: Reveal }) {
  const remarks = remarksOn(use);
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={columns}>
          <div className={styles.about}>
            <p className="row">
              <strong className={styles.label}>{use.label}</strong>
              <span>
                <Commas>
                  {use.gates.map((gate) => (
                    <GateLink key={gate} name={gate} />
                  ))}
                </Commas>
              </span>
            </p>
            <p className="small muted">
              <LineButton file={use.file} line={use.line} reveal={reveal} /> · {objectText(use)} · {use.path}
            </p>
            {remarks.length > 0 && <p className="small">{remarks.join(' ')}</p>}
          </div>
        </th>
      </tr>
      <tr>
        {runs.map((run) => (
          <Run key={run.releases[0]} run={run} />
        ))}
      </tr>
    </tbody>
  );
}

export function UseGrid({ rows, releases, reveal }: { rows: GridRow[]; releases: string[]; reveal: Reveal }) {
  const met = new Set(rows.flatMap(({ runs }) => runs.map(({ outcome }) => outcome)));
  return (
    <>
      <div className={styles.scroller} role="group" aria-label="Uses by release" tabIndex={0}>
        <table className={styles.grid} style={{ minWidth: `${releases.length * 3.5}rem` }}>
          <thead>
            <tr>
              {releases.map((release) => (
                <th key={release} scope="col">
                  {release}
                </th>
              ))}
            </tr>
          </thead>
          {rows.map((row, index) => (
            <UseRows key={index} row={row} columns={releases.length} reveal={reveal} />
          ))}
        </table>
      </div>
      <ul className="plain-list small muted">
        {OUTCOMES.filter((outcome) => outcome !== 'works' && met.has(outcome)).map((outcome) => (
          <li key={outcome}>
            <strong>{OUTCOME_WORDS[outcome]}:</strong> {OUTCOME_MEANINGS[outcome]}
          </li>
        ))}
      </ul>
    </>
  );
}
