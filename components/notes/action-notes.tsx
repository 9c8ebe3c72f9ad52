import { Section } from '@/components/ui/section';
import type { Note } from '@/lib/lifecycle/model';
import { actionNotesTitle, describeActionNotes } from '@/lib/text/action-notes';
import { NoteCard } from './note-card';

const SHOWN = 20;

const cards = (notes: Note[]) => (
  <div className="stack note-list prose">
    {notes.map((note) => (
      <NoteCard key={note.id} note={note} within="action" />
    ))}
  </div>
);

/** A way of many releases has hundreds, which would bury the gates, so the rest are folded. */
export const ActionNotes = ({ notes, downgrade }: { notes: Note[]; downgrade?: boolean }) => (
  <Section
    id="action-required"
    title={actionNotesTitle(downgrade)}
    count={notes.length}
    intro={(downgrade || notes.length === 0) && describeActionNotes(notes.length, downgrade)}
  >
    {notes.length > 0 && cards(notes.slice(0, SHOWN))}
    {notes.length > SHOWN && (
      <details>
        <summary>The other {notes.length - SHOWN}</summary>
        {cards(notes.slice(SHOWN))}
      </details>
    )}
  </Section>
);
