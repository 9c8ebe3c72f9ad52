import { partition } from 'es-toolkit';
import { CopyButton } from '@/components/ui/copy-button';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Prose } from '@/components/ui/prose';
import { Section } from '@/components/ui/section';
import type { Finding } from '@/lib/check/model';
import { receiverOf } from '@/lib/check/report/summary';
import styles from './check.module.css';
import { FixApplied, FixedText, type ApplyFix } from './fixed-text';
import { Plan } from './plan';
import { Places } from './places';
import { LineButton, type Reveal } from './workbench';
import type { Answer, Drawn } from './worker';

function FindingItem({ finding, reveal }: { finding: Drawn<Finding>; reveal: Reveal }) {
  const { severity, verdict, statement, fix, link, label } = finding;
  const receiver = receiverOf(finding);
  return (
    <li className={styles.finding} data-severity={severity}>
      <p className="row">
        <span className={styles.verdict}>{verdict === 'ok' ? 'ok' : `${severity}: ${verdict}`}</span>
        <strong className={styles.setting}>{label}</strong>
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
        <Places cause={finding} reveal={reveal} />
        {receiver && <span>{receiver}</span>}
        {link && (
          <Link href={link} aria-label={`History of ${label.split('=')[0]}`}>
            History
          </Link>
        )}
      </p>
    </li>
  );
}

const Notices = ({ notices, reveal }: { notices: Answer['notices']; reveal: Reveal }) =>
  notices.map(({ file, line, message }, index) => (
    <Notice key={index}>
      {file && <LineButton file={file} line={line ?? 1} reveal={reveal} />} {message}
    </Notice>
  ));

interface ResultsProps {
  answer: Answer;
  reveal: Reveal;
  onFix?: ApplyFix;
  /** What the last fix did. */
  fixed: string[];
  onUndo: () => void;
}

export function Results({ answer, reveal, onFix, fixed, onUndo }: ResultsProps) {
  const { causes, skipped, cut, markdown, fragment, fix } = answer;
  const [gaps, notices] = partition(answer.notices, ({ gap, unread }) => Boolean(gap ?? unread));
  return (
    <>
      <div className="row">
        <CopyButton label="Copy as Markdown" text={markdown} />
        <CopyButton label="Copy share link" link={`/check#${fragment}`} />
        <span className="small muted">
          The link holds only releases, components, gates and the options at fault.
          {answer.isLinkPartial && ' It leaves out workloads and what was not understood, and says so.'}
        </span>
      </div>
      <Notices notices={gaps} reveal={reveal} />
      {causes.length > 0 && (
        <ul className="plain-list" aria-label="Findings">
          {causes.map((finding, index) => (
            <FindingItem key={index} finding={finding} reveal={reveal} />
          ))}
        </ul>
      )}
      <Notices notices={notices} reveal={reveal} />
      <Notice>{cut && 'The lists are too long to show whole. The Markdown copy has everything.'}</Notice>
      <p className="small muted">
        {answer.judgedBy} {!answer.from && 'Choose From to check workloads too, and to get a plan and the fixed text.'}
      </p>
      {fixed.length > 0 ? <FixApplied changes={fixed} onUndo={onUndo} /> : fix && <FixedText fix={fix} onFix={onFix} />}
      <Plan answer={answer} reveal={reveal} />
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
