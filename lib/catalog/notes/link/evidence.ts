import { once, words } from 'es-toolkit';
import type { Note, NoteLink } from '@/lib/lifecycle/model';
import { settingName } from '@/lib/lifecycle/state';
import { isCurrent, isMaturing, type GateIndex } from './gate-index';
import type { LinkableGate } from './names';
import { stemsOf } from './resemblance';
import type { Reference, Sentence } from './sentences';

/** A reason to think that a note is about a gate. */
export interface Evidence {
  gate: LinkableGate;
  reason: NoteLink['reason'];
  /** It earns a link as it stands. Other evidence does so only if the note turns out to have made the gate's step. */
  suffices: boolean;
  /** The sentence that holds it; null where it is a fact about the whole note. */
  sentence: Sentence | null;
  asGate: boolean;
  /** 1 for a name or a number; less for words that only resemble a name. */
  certainty: number;
}

const OTHER_USE =
  /^ ?(?:(?:API|object|resource|field|kind|controller|plugin|admission|type|struct|interface|condition)s?\b|フィールド|リソース)/i;
const FEATURE_BEFORE = /\b(?:alpha|beta) feature $/i;
const FEATURE_AFTER = /^ ?(?:(?:alpha |beta )?feature|機能)/i;

/** Written as a gate's name is, and not as a field's or in plain words. */
const looksLikeName = ({ kind, text, written, asGate }: Reference): boolean =>
  (kind === 'name' && written === text) || (asGate ? /^\w+$/ : /^(?=\w{6})[A-Z]\w*[A-Z]\w*$/).test(written);

/** A note that names its gate uses the words of other features only in passing. */
const namesItsGate = (sentences: Sentence[]): boolean =>
  sentences.some(({ references }) => references.some((one) => one.asGate && looksLikeName(one)));

const isAcronym = ({ kind, text }: Reference): boolean => kind === 'alias' && /^[A-Z]{1,4}$/.test(text);

function reasonFor(reference: Reference): Evidence['reason'] {
  const { kind, text, written } = reference;
  if (kind === 'phrase') return 'prose';
  if (kind !== 'name' || written === text) return kind;
  return looksLikeName(reference) ? 'misspelling' : 'prose';
}

function suffices(reference: Reference, sentence: Sentence, release: string, index: GateIndex): boolean {
  const { gate, kind, text, written, asGate } = reference;
  if (!isCurrent(gate, release)) return asGate && written === settingName(gate);
  if (asGate) return looksLikeName(reference) || isMaturing(gate, release);
  const after = sentence.text.slice(reference.end, reference.end + 30);
  const before = sentence.text.slice(Math.max(0, reference.start - 30), reference.start);
  const isFeature = (FEATURE_AFTER.test(after) || FEATURE_BEFORE.test(before)) && isMaturing(gate, release);
  if (kind === 'phrase') return false;
  if (index.sharedNames.has(gate.name) || kind === 'misspelling') return isFeature;
  if (kind === 'name' && written.toUpperCase() === text.toUpperCase() && looksLikeName(reference)) {
    return isMaturing(gate, release) || !OTHER_USE.test(after);
  }
  // Two plain words, or an acronym, too often just happen to stand there.
  const isDistinct = kind === 'alias' ? !isAcronym(reference) : words(text).length > 2;
  return isFeature || (isDistinct && isMaturing(gate, release));
}

/** kubeadm and the components can each have a gate of one name; the note's words say whose it means. */
function inScope({ gate, start }: Reference, sentence: Sentence, note: Note): boolean {
  const here = sentence.references.filter((other) => other.start === start);
  const current = here.filter((other) => isCurrent(other.gate, note.release));
  if (current.length > 0 && !isCurrent(gate, note.release)) return false;
  const isShared = new Set((current.length > 0 ? current : here).map((other) => other.gate.scope)).size > 1;
  return !isShared || (gate.scope === 'kubeadm') === /kubeadm/i.test(note.text!.slice(0, 2000));
}

function byName(note: Note, sentences: Sentence[], index: GateIndex): Evidence[] {
  const namesGate = namesItsGate(sentences);
  return sentences.flatMap((sentence) =>
    sentence.references
      .filter((reference) => inScope(reference, sentence, note))
      .filter((reference) => !namesGate || reference.asGate || looksLikeName(reference))
      .map((reference) => ({
        gate: reference.gate,
        reason: reasonFor(reference),
        suffices: suffices(reference, sentence, note.release, index),
        sentence,
        asGate: reference.asGate,
        certainty: isAcronym(reference) ? 0.5 : 1,
      })),
  );
}

/** One KEP often has several gates, and authors cite KEPs loosely, so the note's words must agree with the number. */
function byKep(note: Note, named: Evidence[], index: GateIndex): Evidence[] {
  const stems = once(() => new Set(stemsOf(note.text!.slice(0, 4000).replace(/https?:\S+/g, ''))));
  return note.keps.flatMap((kep) => {
    const gates = (index.byKep.get(kep) ?? []).filter((gate) => isCurrent(gate, note.release));
    return gates.flatMap((gate) => {
      const { name, title } = index.resemblance.shares(gate, stems());
      const isNamed = named.some((one) => one.gate === gate);
      const agrees = isNamed || Math.max(name, title) >= 0.25;
      const suffices = agrees && gates.length === 1 && isMaturing(gate, note.release);
      const isNew = gate.history[0]!.from === note.release;
      // A KEP that already has a gate says nothing about which note added a further one.
      const namesSibling = named.some((one) => gates.includes(one.gate));
      if (isNew && gates.length > 1 && !isNamed && name < (namesSibling ? 0.9 : 0.5)) return [];
      return { gate, reason: 'kep', suffices, sentence: null, asGate: false, certainty: 1 };
    });
  });
}

const MAY_ANNOUNCE = /alpha|beta|\bGA|stable|general(?:ly)? avail|gate|アルファ|ベータ|安定/i;
const MAY_ADD = /^\W*(?:[\w -]{1,30}: )?(?:add|introduc|implement|enabled)|追加されました/i;
const LONGEST_ANNOUNCEMENT = 240;

function byResemblance(note: Note, sentences: Sentence[], index: GateIndex): Evidence[] {
  return sentences.flatMap((sentence) => {
    const { text, references } = sentence;
    const least =
      MAY_ANNOUNCE.test(text) || (note.article && sentence.claims().hinted.size > 0)
        ? 0.65
        : MAY_ADD.test(text)
          ? 0.8
          : null;
    if (!least || text.length > LONGEST_ANNOUNCEMENT || references.some(({ asGate }) => asGate)) return [];
    const stems = new Set(stemsOf(text));
    return index.resemblance.candidates(stems, note.release).flatMap((gate) => {
      const { name, title } = index.resemblance.shares(gate, stems);
      // Gates of one KEP share its title, so the name decides between them.
      const certainty = Math.max(name, title) * 0.8 + name * 0.1;
      return Math.max(name, title) < least
        ? []
        : { gate, reason: 'prose', suffices: false, sentence, asGate: false, certainty };
    });
  });
}

/** `viaPullRequest` are the gates of other notes on the same pull request. */
export function evidenceIn(
  note: Note,
  sentences: Sentence[],
  viaPullRequest: LinkableGate[],
  index: GateIndex,
): Evidence[] {
  const named = byName(note, sentences, index);
  const shared = viaPullRequest.map((gate): Evidence => ({
    gate,
    reason: 'pull-request',
    suffices: true,
    sentence: null,
    asGate: false,
    certainty: 1,
  }));
  if (namesItsGate(sentences)) return [...named, ...shared];
  return [...named, ...byKep(note, named, index), ...shared, ...byResemblance(note, sentences, index)];
}
