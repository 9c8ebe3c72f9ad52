import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Prose } from '@/components/ui/prose';
import { Section } from '@/components/ui/section';
import type { HopNote, Task } from '@/lib/check/model';
import { isForEveryone } from '@/lib/check/report/outline';
import {
  actionNotePath,
  EVERYONES_NOTES,
  flipText,
  hopHeadings,
  hopTitle,
  LAGGING_NODES,
  noteWords,
  planTitle,
  skewText,
} from '@/lib/check/report/plan';
import { gatePath } from '@/lib/urls';
import styles from './check.module.css';
import { Places } from './places';
import type { Reveal } from './workbench';
import type { Answer, Drawn, DrawnHop } from './worker';

const taskItems = (tasks: Drawn<Task>[], reveal: Reveal): ReactNode[] =>
  tasks.map((task, index) => (
    <li key={index}>
      <strong className={styles.setting}>{task.label}</strong> <Prose text={task.message} />{' '}
      <span className="small">
        <Places cause={task} reveal={reveal} />
      </span>
    </li>
  ));

const noteItems = (notes: HopNote[]): ReactNode[] =>
  notes.map((note) => (
    <li key={note.id}>
      <Prose text={noteWords(note)} /> <Link href={actionNotePath(note)}>Note</Link>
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

function HopItem({ hop, reveal }: { hop: DrawnHop; reveal: Reveal }) {
  const headings = hopHeadings(hop);
  const skew = skewText(hop);
  return (
    <li className={`stack ${styles.hop}`}>
      <h3>{hopTitle(hop)}</h3>
      <Tasks
        title={headings.before}
        items={[...taskItems(hop.before, reveal), ...(skew ? [<li key="skew">{skew}</li>] : [])]}
      />
      <Tasks title={EVERYONES_NOTES} items={noteItems(hop.notes.filter(isForEveryone))} />
      <Folded
        title="Other release notes that call for action"
        className="stack"
        items={noteItems(hop.notes.filter((note) => !isForEveryone(note)))}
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

export const Plan = ({ answer, reveal }: { answer: Answer; reveal: Reveal }) =>
  answer.plan.length > 0 && (
    <Section title={planTitle(answer)} intro={LAGGING_NODES}>
      <ol className={`plain-list stack ${styles.plan}`} aria-label="Plan">
        {answer.plan.map((hop) => (
          <HopItem key={hop.to} hop={hop} reveal={reveal} />
        ))}
      </ol>
    </Section>
  );
