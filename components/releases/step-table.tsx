import { StateMark } from '@/components/lane/marks';
import { NoteBody, PullRequests } from '@/components/notes/note-card';
import { DataTable } from '@/components/ui/data-table';
import { GateLink } from '@/components/ui/links';
import { Prose } from '@/components/ui/prose';
import type { PatchStep, GradedStep } from '@/lib/lifecycle/changes';
import type { Library } from '@/lib/lifecycle/library';
import { notesThatMade, textCredit } from '@/lib/lifecycle/note-wording';
import { isVerified } from '@/lib/lifecycle/state';
import { notePath } from '@/lib/lifecycle/urls';
import { BASIS_NAMES, describeFate, describeStep, sigName } from '@/lib/lifecycle/wording';

interface StepProps {
  step: GradedStep | PatchStep;
  library: Library;
}

function StepNotes({ step, library }: StepProps) {
  const notes = notesThatMade(step, library.notesOf(step.gate));
  if (notes.length === 0) return <span className="muted small">No release note found.</span>;
  return (
    <div className="stack small">
      {notes.map((note) => (
        <div key={note.id}>
          <NoteBody note={note} library={library} gate={step.gate} />
          <p className="row note-facts">
            {note.actionRequired && <span className="tag danger">Action required</span>}
            <a href={notePath(note)}>Open note</a>
            <PullRequests prs={note.prs} />
            {textCredit(note)}
          </p>
        </div>
      ))}
    </div>
  );
}

function Change({ step, library, pageBasis }: StepProps & { pageBasis: GradedStep['basis'] }) {
  const { fate, removedIn } = library.findGate(step.gate)!;
  return (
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
        {'since' in step && `, after ${step.since} and by ${step.release}`}.{' '}
        {fate && removedIn === step.release && describeFate(fate)}{' '}
        {!isVerified(step.basis) && step.basis !== pageBasis && `${BASIS_NAMES[step.basis]}.`}
      </p>
    </>
  );
}

/** `pageBasis` is the doubt that the page has stated already. */
export const StepTable = ({
  steps,
  library,
  pageBasis,
}: {
  steps: StepProps['step'][];
  library: Library;
  pageBasis: GradedStep['basis'];
}) => (
  <DataTable
    rows={steps}
    columns={[
      {
        title: 'Gate',
        width: '36%',
        cell: ({ gate: name, release }) => {
          const { sig, summary } = library.findGate(name)!;
          return (
            <>
              <GateLink name={name} release={release} /> <span className="muted small">{sigName(sig)}</span>
              {summary && (
                <p className="muted small">
                  <Prose text={summary} />
                </p>
              )}
            </>
          );
        },
      },
      { title: 'Change', width: '29%', cell: (step) => <Change step={step} library={library} pageBasis={pageBasis} /> },
      { title: 'Note', cell: (step) => <StepNotes step={step} library={library} /> },
    ]}
  />
);
