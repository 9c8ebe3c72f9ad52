import { StateMark } from '@/components/lane/marks';
import { NoteBody, PullRequests } from '@/components/notes/note-card';
import { DataTable } from '@/components/ui/data-table';
import { GateLink } from '@/components/ui/links';
import { Prose } from '@/components/ui/prose';
import type { GradedStep, PatchStep } from '@/lib/lifecycle/changes';
import { notesThatMade } from '@/lib/lifecycle/notes';
import { isVerified } from '@/lib/lifecycle/state';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { textCredit } from '@/lib/text/notes';
import { BASIS_NAMES, describeFate, describeStep, sigName } from '@/lib/text/wording';
import { notePath } from '@/lib/urls';

interface StepProps {
  step: GradedStep | PatchStep;
  catalog: CatalogIndex;
}

function StepNotes({ step, catalog }: StepProps) {
  const notes = notesThatMade(step, catalog.notesOf(step.gate));
  if (notes.length === 0) return <span className="muted small">No release note found.</span>;
  return (
    <div className="stack small">
      {notes.map((note) => (
        <div key={note.id}>
          <NoteBody note={note} catalog={catalog} gate={step.gate} />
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

function Change({ step, catalog, pageBasis }: StepProps & { pageBasis: GradedStep['basis'] }) {
  const { fate, removedIn } = catalog.findGate(step.gate)!;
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
  catalog,
  pageBasis,
}: {
  steps: StepProps['step'][];
  catalog: CatalogIndex;
  pageBasis: GradedStep['basis'];
}) => (
  <DataTable
    rows={steps}
    columns={[
      {
        title: 'Gate',
        width: '36%',
        cell: ({ gate: name, release }) => {
          const { sig, summary } = catalog.findGate(name)!;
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
      { title: 'Change', width: '29%', cell: (step) => <Change step={step} catalog={catalog} pageBasis={pageBasis} /> },
      { title: 'Note', cell: (step) => <StepNotes step={step} catalog={catalog} /> },
    ]}
  />
);
