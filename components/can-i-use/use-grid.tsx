import { drawn } from '@/components/check/answer-jobs';
import type { Mark } from '@/components/check/editor';
import { LineButton, type Reveal } from '@/components/check/workbench';
import { Commas, GateLink } from '@/components/ui/links';
import type { GridRow, GridRun } from '@/lib/can-i-use/report/grid';
import { objectText, OUTCOME_MEANINGS, remarksOn } from '@/lib/can-i-use/report/sentences';
import { releaseNumber, releaseText, spansText } from '@/lib/can-i-use/report/words';
import type { Outcome } from '@/lib/lifecycle/fields';
import { counted, STAGE_NAMES } from '@/lib/text/wording';
import styles from './can-i-use.module.css';

type Verdict = Outcome | 'ineffective';

const WORDS: Record<Verdict, string> = {
  works: 'works',
  ineffective: 'no effect',
  dropped: 'dropped',
  'node-refused': 'node refuses',
  rejected: 'rejected',
  'unknown-field': 'no field',
  'not-served': 'not served',
};

const MEANINGS: Record<Verdict, string> = {
  ...OUTCOME_MEANINGS,
  ineffective: 'The API server stores it, but the cluster cannot act on it.',
};

const verdictOf = ({ outcome, ineffective }: GridRun): Verdict => (ineffective ? 'ineffective' : outcome);

/** For the editor's margin: what the newest release that fails does with it. */
export function marksOf({ use, others, runs }: GridRow): (Mark & { file: string })[] {
  const failure = runs.map(verdictOf).findLast((verdict) => verdict !== 'works');
  return drawn([use, ...others]).map(({ file, line }) => ({
    file,
    line,
    severity: failure ? 'error' : 'info',
    verdict: WORDS[failure ?? 'works'],
  }));
}

/** As on the timeline, the hue is the gate's stage and a filled bar needs no setting. */
function Run({ run }: { run: GridRun }) {
  const { releases, stage } = run;
  const verdict = verdictOf(run);
  const look = verdict === 'works' ? `${stage ?? 'ga'} on` : (stage ?? 'absent');
  return (
    <td colSpan={releases.length} title={`${spansText(releases)}: ${MEANINGS[verdict]}`}>
      <span className={`mark ${look}`}>
        <span>{WORDS[verdict]}</span>
        <span>{stage && STAGE_NAMES[stage]}</span>
      </span>
    </td>
  );
}

function UseRows({ row: { use, others, runs }, columns, reveal }: { row: GridRow; columns: number; reveal: Reveal }) {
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
            {others.length > 0 && (
              <details className="small muted">
                <summary>Also in {counted(others.length, 'more place')}</summary>
                <Commas>
                  {drawn(others).map(({ file, line }, index) => (
                    <LineButton key={index} file={file} line={line} reveal={reveal} />
                  ))}
                </Commas>
              </details>
            )}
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
  const met = new Set(rows.flatMap(({ runs }) => runs.map(verdictOf)));
  met.delete('works');
  return (
    <>
      <div className={styles.scroller} role="group" aria-label="Uses by release" tabIndex={0}>
        <table className={styles.grid} style={{ minWidth: `${releases.length * 3.5}rem` }}>
          <thead>
            <tr>
              {releases.map((release) => (
                <th key={release} scope="col" title={releaseText(release)}>
                  {releaseNumber(release)}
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
        {[...met].map((verdict) => (
          <li key={verdict}>
            <strong>{WORDS[verdict]}:</strong> {MEANINGS[verdict]}
          </li>
        ))}
      </ul>
    </>
  );
}
