import { partition } from 'es-toolkit';
import { Section } from '@/components/ui/section';
import { isForExtensionAuthors } from '@/lib/lifecycle/action-notes';
import type { Note } from '@/lib/lifecycle/model';
import { actionNotesTitle, AUDIENCE_NAMES, describeActionNotes, withRisk } from '@/lib/text/action-notes';
import { listed } from '@/lib/text/wording';
import { NoteCard } from './note-card';

const SHOWN = 20;

const Cards = ({ notes }: { notes: Note[] }) => (
  <div className="stack note-list prose">
    {notes.map((note) => (
      <NoteCard key={note.id} note={note} within="action">
        {note.audience.length > 0 && <span>For {listed(note.audience.map((one) => AUDIENCE_NAMES[one]))}</span>}
      </NoteCard>
    ))}
  </div>
);

const Folded = ({ notes, summary }: { notes: Note[]; summary: string }) =>
  notes.length > 0 && (
    <details>
      <summary>{summary}</summary>
      <Cards notes={notes} />
    </details>
  );

/** A way of many releases has hundreds, which would bury the gates, so the rest are folded. A risk never is. */
export function ActionNotes({ notes, downgrade = false }: { notes: Note[]; downgrade?: boolean }) {
  const [risks, others] = partition(notes, (note) => downgrade && note.downgrade !== null);
  const [forAuthors, forUsers] = partition(others, isForExtensionAuthors);
  const shown = [...risks.map((note) => withRisk(note, downgrade)), ...forUsers.slice(0, SHOWN)];
  return (
    <Section
      id="action-required"
      title={actionNotesTitle(downgrade)}
      count={notes.length}
      intro={(downgrade || notes.length === 0) && describeActionNotes(notes, downgrade)}
    >
      {shown.length > 0 && <Cards notes={shown} />}
      <Folded notes={forUsers.slice(SHOWN)} summary={`The other ${forUsers.length - SHOWN}`} />
      <Folded notes={forAuthors} summary={`${forAuthors.length} only for ${AUDIENCE_NAMES['extension-author']}`} />
    </Section>
  );
}
