import { StateMark } from '@/components/lane/marks';
import { NoteCard } from '@/components/notes/note-card';
import { GateLink, KepLink } from '@/components/ui/links';
import { Prose } from '@/components/ui/prose';
import type { Digest } from '@/lib/lifecycle/digest';
import type { DigestEntry as Entry } from '@/lib/lifecycle/digest-sections';
import { describeDigestStep, describeMissingNote } from '@/lib/text/digest';

/** A gate's step with its notes, or one note alone. */
export function DigestEntry({ entry, digest }: { entry: Entry; digest: Digest }) {
  const { step, notes } = entry;
  const keps = entry.keps.map((number) => <KepLink key={number} number={number} keps={digest.keps} brief={!step} />);
  if (!step) {
    return notes.map((note) => (
      <NoteCard key={note.id} note={note} within={note.actionRequired ? 'action' : 'release'}>
        {keps}
      </NoteCard>
    ));
  }
  const missing = describeMissingNote(entry);
  return (
    <div className="stack digest-step">
      <h3 className="row">
        <GateLink name={step.gate} release={step.release} /> <StateMark state={step.after} absent="× Removed" />
      </h3>
      <p>
        <strong>{describeDigestStep(step, digest)}</strong> <Prose text={step.summary ?? ''} />
      </p>
      {keps.length > 0 && <p className="row note-facts">{keps}</p>}
      {missing && <p className="muted small">{missing}</p>}
      {notes.map((note) => (
        <NoteCard key={note.id} note={note} gate={step.gate} within="release" />
      ))}
    </div>
  );
}
