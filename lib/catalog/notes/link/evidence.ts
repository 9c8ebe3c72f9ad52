import type { Note, NoteLink } from '@/lib/lifecycle/model';
import { settingName } from '@/lib/lifecycle/state';
import { isCurrent, isMaturing, type GateIndex } from './gate-index';
import type { LinkableGate } from './names';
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
  /** 1 for a name; less for words that only resemble one. */
  certainty: number;
}

const OTHER_USE =
  /^ ?(?:(?:API|object|resource|field|kind|controller|plugin|admission|type|struct|interface|condition)s?\b|フィールド|リソース)/i;
const FEATURE_AFTER = /^ ?(?:(?:alpha |beta )?feature|機能)/i;

const isOneWord = (written: string): boolean => /^\w+$/.test(written);

function reasonFor({ kind, text, written, asGate }: Reference): Evidence['reason'] {
  if (kind === 'phrase') return 'prose';
  if (kind !== 'name' || written === text) return kind;
  return isOneWord(written) && (asGate || written.includes('_')) ? 'misspelling' : 'prose';
}

function suffices(reference: Reference, sentence: Sentence, release: string, index: GateIndex): boolean {
  const { gate, kind, text, written, asGate } = reference;
  const isSpelled = isOneWord(written) && kind !== 'phrase';
  if (!isCurrent(gate, release)) return asGate && written === settingName(gate);
  if (asGate) return kind !== 'phrase' || isMaturing(gate, release);
  const after = sentence.text.slice(reference.end, reference.end + 30);
  if (index.sharedNames.has(gate.name))
    return written === text && FEATURE_AFTER.test(after) && isMaturing(gate, release);
  if (kind === 'name' && (written === text || written.includes('_')))
    return isMaturing(gate, release) || !OTHER_USE.test(after);
  if (kind === 'phrase' || !isMaturing(gate, release)) return false;
  if (kind === 'misspelling') return FEATURE_AFTER.test(after);
  // Two plain words, or an acronym, too often just happen to stand there.
  const isDistinct = kind === 'alias' ? written.length > 5 : (text.match(/[A-Z][a-z]|[A-Z]{2,}/g) ?? []).length > 2;
  return isDistinct || (!isSpelled && FEATURE_AFTER.test(after));
}

/** kubeadm and the components can each have a gate of one name; the note's words say whose it means. */
function inScope({ gate, start }: Reference, sentence: Sentence, note: Note): boolean {
  const rivals = sentence.references.filter((other) => other.start === start && isCurrent(other.gate, note.release));
  const isShared = new Set(rivals.map((other) => other.gate.scope)).size > 1;
  if (rivals.length > 0 && !isCurrent(gate, note.release)) return false;
  return !isShared || (gate.scope === 'kubeadm') === /kubeadm/i.test(note.text!);
}

function byName(note: Note, sentences: Sentence[], index: GateIndex): Evidence[] {
  return sentences.flatMap((sentence) =>
    sentence.references
      .filter((reference) => inScope(reference, sentence, note))
      .map((reference) => ({
        gate: reference.gate,
        reason: reasonFor(reference),
        suffices: suffices(reference, sentence, note.release, index),
        sentence,
        asGate: reference.asGate,
        certainty: 1,
      })),
  );
}

/** One KEP often has several gates. Its number is enough only where it leaves no choice. */
function byKep(note: Note, named: Evidence[], index: GateIndex): Evidence[] {
  return note.keps.flatMap((kep) => {
    const gates = (index.byKep.get(kep) ?? []).filter((gate) => isCurrent(gate, note.release));
    const namesOne = named.some(({ gate, suffices }) => suffices && gates.includes(gate));
    const isClear = gates.length === 1 && note.keps.length === 1 && !named.some(({ asGate }) => asGate);
    return gates
      .filter((gate) => !namesOne || !named.some((one) => one.asGate && one.gate !== gate))
      .map((gate) => {
        const suffices = isClear && isMaturing(gate, note.release);
        return { gate, reason: 'kep', suffices, sentence: null, asGate: false, certainty: 1 };
      });
  });
}

const LEAST_SHARE = 0.6;
const MAY_ANNOUNCE = /alpha|beta|\bGA|stable|general(?:ly)? avail|gate|deprecat|アルファ|ベータ|安定|非推奨/i;

function byResemblance(note: Note, sentences: Sentence[], index: GateIndex): Evidence[] {
  return sentences
    .filter(({ text, references }) => MAY_ANNOUNCE.test(text) && !references.some(({ asGate }) => asGate))
    .flatMap((sentence) =>
      index
        .findSteps(sentence.text, note.release)
        .filter(({ share, words }) => share >= LEAST_SHARE && words > 1)
        .map(({ gate, share }) => ({
          gate,
          reason: 'prose',
          suffices: false,
          sentence,
          asGate: false,
          certainty: share * 0.9,
        })),
    );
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
  return [...named, ...byKep(note, named, index), ...shared, ...byResemblance(note, sentences, index)];
}
