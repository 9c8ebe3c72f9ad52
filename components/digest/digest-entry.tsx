import type { ReactNode } from 'react';
import { stateClasses } from '@/components/lane/marks';
import { EnglishMark, NoteBody, NoteSource } from '@/components/notes/note-card';
import { breakable } from '@/components/ui/breakable';
import { Link } from '@/components/ui/link';
import { GateLink, KepLink } from '@/components/ui/links';
import { Prose } from '@/components/ui/prose';
import type { Digest } from '@/lib/lifecycle/digest';
import type { DigestEntry as Entry, DigestNote } from '@/lib/lifecycle/digest-sections';
import { patchesOf } from '@/lib/lifecycle/notes';
import type { DigestWording } from '@/lib/text/digest-wording';
import { gatePath, notePath } from '@/lib/urls';

interface NoteProps {
  note: DigestNote;
  words: DigestWording;
  /** The one whose step it stands under. */
  gate?: string;
  children?: ReactNode;
}

const EntryNote = ({ note, words, gate, children }: NoteProps) => (
  <article className={note.actionRequired ? 'note stack required' : 'note stack'}>
    <NoteBody note={note} gate={gate} wording={words} />
    <p className="row note-facts">
      {note.links.map(
        ({ gate: name }) =>
          !gate && (
            <Link key={name} className="tag gate-tag" href={gatePath(name, note.release)}>
              {breakable(name)}
            </Link>
          ),
      )}
      <Link href={notePath(note)}>{words.labels.note}</Link>
      <NoteSource note={note}>{children}</NoteSource>
      {patchesOf(note).map((patch) => (
        <span key={patch}>{words.backport(patch)}</span>
      ))}
    </p>
  </article>
);

/** A gate's step with its notes, or one note alone. */
export function DigestEntry({ entry, digest, words }: { entry: Entry; digest: Digest; words: DigestWording }) {
  const { step, notes } = entry;
  const keps = entry.keps.map((number) => <KepLink key={number} number={number} keps={digest.keps} brief={!step} />);
  if (!step) {
    return notes.map((note) => (
      <EntryNote key={note.id} note={note} words={words}>
        {keps}
      </EntryNote>
    ));
  }
  const missing = words.missingNote(entry);
  return (
    <div className="stack digest-step">
      <h3 className="row">
        <GateLink name={step.gate} release={step.release} />{' '}
        <span className={`mark ${step.after ? stateClasses(step.after) : 'absent'}`}>{words.state(step.after)}</span>
      </h3>
      <p>
        <strong>{words.step(step, digest)}</strong>
        {words.space}
        <span lang={step.translated ? undefined : 'en'}>
          <Prose text={step.summary ?? ''} />
        </span>
        {step.summary && !step.translated && <EnglishMark wording={words} />}
      </p>
      {keps.length > 0 && (
        <p className="row note-facts" lang="en">
          {keps}
        </p>
      )}
      {missing && <p className="muted small">{missing}</p>}
      {notes.map((note) => (
        <EntryNote key={note.id} note={note} words={words} gate={step.gate} />
      ))}
    </div>
  );
}
