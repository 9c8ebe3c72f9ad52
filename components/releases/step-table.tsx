import { StateMark } from '@/components/lane/marks';
import { NoteCard } from '@/components/notes/note-card';
import { GateLink } from '@/components/ui/links';
import { Prose } from '@/components/ui/prose';
import { SortableTable, stateRank } from '@/components/ui/sortable-table';
import type { Basis } from '@/lib/lifecycle/model';
import { isVerified } from '@/lib/lifecycle/state';
import { NO_NOTE } from '@/lib/text/notes';
import { BASIS_NAMES, describeFate, describeLegacy, describeStep, sigName } from '@/lib/text/wording';
import type { StepRow } from './release-data';

const gateCell = ({ gate, release, summary }: StepRow) => (
  <>
    <GateLink name={gate} release={release} />
    {summary && (
      <p className="muted small">
        <Prose text={summary} />
      </p>
    )}
  </>
);

const changeCell = (step: StepRow, pageBasis: Basis) => (
  <>
    <p className="row">
      {step.before && (
        <>
          <StateMark state={step.before} /> →
        </>
      )}{' '}
      <StateMark state={step.after} absent="× Removed" />
    </p>
    <p className="muted small">
      {describeStep(step)}
      {'since' in step && `, after ${step.since} and by ${step.release}`}. {step.fate && describeFate(step.fate)}
      {step.keeps && <Prose text={describeLegacy(step.keeps)} />}{' '}
      {!isVerified(step.basis) && step.basis !== pageBasis && `${BASIS_NAMES[step.basis]}.`}
    </p>
  </>
);

const notesCell = ({ gate, notes }: StepRow) => (
  <div className="stack small">
    {notes.map((note) => (
      <NoteCard key={note.id} note={note} gate={gate} within="action" />
    ))}
    {notes.length === 0 && <span className="muted">{NO_NOTE}</span>}
  </div>
);

/** `pageBasis` is the doubt that the page has stated already. */
export const StepTable = ({ steps, pageBasis }: { steps: StepRow[]; pageBasis: Basis }) => (
  <SortableTable
    rows={steps}
    columns={[
      { id: 'name', title: 'Gate', width: '30%', sortBy: ({ gate }) => gate, cell: gateCell },
      { id: 'sig', title: 'SIG', width: '10%', sortBy: ({ sig }) => sig, cell: ({ sig }) => sigName(sig) },
      {
        id: 'state',
        title: 'Change',
        width: '25%',
        sortBy: ({ before, after }) => stateRank(after ?? before),
        cell: (step) => changeCell(step, pageBasis),
      },
      { id: 'note', title: 'Why', cell: notesCell },
    ]}
  />
);
