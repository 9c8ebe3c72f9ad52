import { CopyButton } from '@/components/ui/copy-button';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Prose } from '@/components/ui/prose';
import { Section } from '@/components/ui/section';
import type { Finding } from '@/lib/check/model';
import { judgedByText, receiverOf, settingOf } from '@/lib/check/report/summary';
import styles from './check.module.css';
import { FixApplied, FixedText, type ApplyFix } from './fixed-text';
import { Plan } from './plan';
import { LineButton, type Reveal } from './workbench';
import type { Answer } from './worker';

function FindingItem({ finding, reveal }: { finding: Finding; reveal: Reveal }) {
  const { severity, verdict, statement, fix, link, gate, file, line } = finding;
  const receiver = receiverOf(finding);
  return (
    <li className={styles.finding} data-severity={severity}>
      <p className="row">
        <span className={styles.verdict}>{verdict === 'ok' ? 'ok' : `${severity}: ${verdict}`}</span>
        <strong className={styles.setting}>{settingOf(finding)}</strong>
      </p>
      <p>
        <Prose text={statement} />
      </p>
      {fix && (
        <p className={styles.fix}>
          <Prose text={fix} />
        </p>
      )}
      <p className={`row small muted ${styles.facts}`}>
        <LineButton file={file} line={line} reveal={reveal} />
        {receiver && <span>{receiver}</span>}
        {link && (
          <Link href={link} aria-label={`History of ${gate}`}>
            History
          </Link>
        )}
      </p>
    </li>
  );
}

interface ResultsProps {
  answer: Answer;
  reveal: Reveal;
  onFix?: ApplyFix;
  /** What the last fix did. */
  fixed: string[];
  onUndo: () => void;
}

export function Results({ answer, reveal, onFix, fixed, onUndo }: ResultsProps) {
  const { report, cut, markdown, fragment, fix } = answer;
  const { findings, skipped, notices } = report;
  return (
    <>
      <div className="row">
        <CopyButton label="Copy as Markdown" text={markdown} />
        <CopyButton label="Copy share link" link={`/check#${fragment}`} />
        <span className="small muted">The link holds only components, gate settings and releases.</span>
      </div>
      {findings.length > 0 && (
        <ul className="plain-list" aria-label="Findings">
          {findings.map((finding, index) => (
            <FindingItem key={index} finding={finding} reveal={reveal} />
          ))}
        </ul>
      )}
      {notices.map(({ file, line, message }, index) => (
        <Notice key={index}>
          {file && line && <LineButton file={file} line={line} reveal={reveal} />} {message}
        </Notice>
      ))}
      <Notice>{cut && 'The lists are too long to show whole. The Markdown copy has everything.'}</Notice>
      <p className="small muted">
        {judgedByText(report)} {!report.from && 'Choose From to get a plan for each hop, and the fixed text.'}
      </p>
      {fixed.length > 0 ? <FixApplied changes={fixed} onUndo={onUndo} /> : fix && <FixedText fix={fix} onFix={onFix} />}
      <Plan report={report} reveal={reveal} />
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
    </>
  );
}
