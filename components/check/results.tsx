import { Link } from '@/components/ui/link';
import styles from './check.module.css';
import { CopyButton } from '@/components/ui/copy-button';
import { Notice } from '@/components/ui/notice';
import { Section } from '@/components/ui/section';
import type { Finding } from '@/lib/check/model';
import { settingOf } from '@/lib/check/report/summary';
import { counted, onOff } from '@/lib/text/wording';
import { gatePath } from '@/lib/urls';
import { PASTED } from './use-draft';
import type { Answer } from './worker';

export type Reveal = (file: string, line: number) => void;

const LineButton = ({ file, line, reveal }: { file: string; line: number; reveal: Reveal }) => (
  <button type="button" className={styles.place} onClick={() => reveal(file, line)}>
    {file === PASTED ? `Line ${line}` : `${file}:${line}`}
  </button>
);

function FindingItem({ finding, reveal }: { finding: Finding; reveal: Reveal }) {
  const { severity, verdict, component, statement, fix, link, gate, file, line } = finding;
  return (
    <li className={styles.finding} data-severity={severity}>
      <p className="row">
        <span className={styles.verdict}>{verdict === 'ok' ? 'ok' : `${severity}: ${verdict}`}</span>
        <strong className={styles.setting}>{settingOf(finding)}</strong>
      </p>
      <p>
        {statement} {fix && <span className={styles.fix}>{fix}</span>}
      </p>
      <p className={`row small muted ${styles.facts}`}>
        <LineButton file={file} line={line} reveal={reveal} />
        {component && <span>{component}</span>}
        {/* In a new tab, since leaving the page would lose the config. */}
        {link && (
          <Link href={link} target="_blank" aria-label={`History of ${gate}, in a new tab`}>
            History
          </Link>
        )}
      </p>
    </li>
  );
}

export function Results({ answer, reveal }: { answer: Answer; reveal: Reveal }) {
  const { report, cut, markdown, fragment } = answer;
  const { findings, skipped, defaultChanges, notices } = report;
  return (
    <>
      <div className="row">
        <CopyButton label="Copy as Markdown" text={markdown} />
        <CopyButton label="Copy share link" link={`/check#${fragment}`} />
        <span className="small muted">The link holds only gate names, values and releases.</span>
      </div>
      {notices.map(({ file, line, message }, index) => (
        <Notice key={index}>
          {file && line && <LineButton file={file} line={line} reveal={reveal} />} {message}
        </Notice>
      ))}
      <Notice>{cut && 'The lists are too long to show whole. The Markdown copy has everything.'}</Notice>
      {findings.length > 0 && (
        <ul className="plain-list" aria-label="Findings">
          {findings.map((finding, index) => (
            <FindingItem key={index} finding={finding} reveal={reveal} />
          ))}
        </ul>
      )}
      {skipped.length > 0 && (
        <Section title="Skipped" count={skipped.length}>
          <ul className="plain-list stack">
            {skipped.map(({ gate, file, line, reason }, index) => (
              <li key={index}>
                <code>{gate}</code> {reason} <LineButton file={file} line={line} reveal={reveal} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {report.from && (
        <Section
          title={'Defaults that change'}
          intro={`${counted(defaultChanges.length, 'change')}, among the gates that your config does not set.`}
        >
          <ul className={`plain-list ${styles.defaults}`}>
            {defaultChanges.map(({ gate, release, default: on }) => (
              <li key={`${gate} ${release}`}>
                <Link className="gate-link" href={gatePath(gate, release)} target="_blank">
                  {gate}
                </Link>
                <span className="muted">
                  {onOff(on)} · {release}
                </span>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
