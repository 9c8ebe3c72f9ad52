import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Prose } from '@/components/ui/prose';
import { Section } from '@/components/ui/section';
import type { Hop, Report, Task } from '@/lib/check/model';
import {
  actionNotePath,
  flipText,
  hopHeadings,
  hopTitle,
  LAGGING_NODES,
  noteWords,
  planTitle,
  skewText,
} from '@/lib/check/report/plan';
import { settingOf } from '@/lib/check/report/summary';
import { gatePath } from '@/lib/urls';
import styles from './check.module.css';
import { LineButton, type Reveal } from './workbench';

const taskItems = (tasks: Task[], reveal: Reveal): ReactNode[] =>
  tasks.map((task, index) => (
    <li key={index}>
      <strong className={styles.setting}>{settingOf(task)}</strong> <Prose text={task.message} />{' '}
      <span className="small">
        <LineButton file={task.file} line={task.line} reveal={reveal} />
      </span>
    </li>
  ));

const Tasks = ({ title, items }: { title: string; items: ReactNode[] }) =>
  items.length > 0 && (
    <>
      <h4>{title}</h4>
      <ul className="plain-list stack">{items}</ul>
    </>
  );

const Folded = ({ title, className, items }: { title: string; className?: string; items: ReactNode[] }) =>
  items.length > 0 && (
    <details>
      <summary>
        {title} <span className="count">{items.length}</span>
      </summary>
      <ul className={`plain-list ${className}`}>{items}</ul>
    </details>
  );

function HopItem({ hop, reveal }: { hop: Hop; reveal: Reveal }) {
  const headings = hopHeadings(hop);
  const skew = skewText(hop);
  return (
    <li className={`stack ${styles.hop}`}>
      <h3>{hopTitle(hop)}</h3>
      <Tasks
        title={headings.before}
        items={[...taskItems(hop.before, reveal), ...(skew ? [<li key="skew">{skew}</li>] : [])]}
      />
      <Folded
        title={headings.notes}
        className="stack"
        items={hop.notes.map((note) => (
          <li key={note.id}>
            <Prose text={noteWords(note)} /> <Link href={actionNotePath(note)}>Note</Link>
          </li>
        ))}
      />
      <Folded
        title={headings.defaultChanges}
        className={styles.defaults}
        items={hop.defaultChanges.map((flip, index) => (
          <li key={index}>
            <Link className="gate-link" href={gatePath(flip.gate, flip.release)}>
              {flip.gate}
            </Link>
            <span className="muted">{flipText(flip, hop)}</span>
          </li>
        ))}
      />
      <Tasks title={headings.after} items={taskItems(hop.after, reveal)} />
    </li>
  );
}

export const Plan = ({ report, reveal }: { report: Report; reveal: Reveal }) =>
  report.plan.length > 0 && (
    <Section title={planTitle(report)} intro={LAGGING_NODES}>
      <ol className={`plain-list stack ${styles.plan}`} aria-label="Plan">
        {report.plan.map((hop) => (
          <HopItem key={hop.to} hop={hop} reveal={reveal} />
        ))}
      </ol>
    </Section>
  );
