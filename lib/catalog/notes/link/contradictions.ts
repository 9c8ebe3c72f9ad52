import type { Note } from '@/lib/lifecycle/model';
import { cellAt } from '@/lib/lifecycle/state';
import type { Evidence } from './evidence';

const GATE = String.raw`feature[ -]?(?:gate|flag)s?`;
const NAME = '\uE000';
const QUALIFIERS = String.raw`(?:(?:the|GA\w*|generally available|deprecated|stable|alpha|beta|${GATE}) ){0,4}`;

// Only plain wordings count: a note is not called wrong on a guess.
const SAYS_REMOVED = new RegExp(
  [
    String.raw`^(?:\w+: )?Removed? ${QUALIFIERS}${NAME}(?: ${GATE})?(?:[.,]|$)`,
    String.raw`${NAME}(?: ${GATE})? (?:has been|was|is(?: now)?) removed(?:[.,]|$)`,
    String.raw`${NAME} ?(?:${GATE})? ?[はがを]?削除(?:され|し)ました`,
  ].join('|'),
  'i',
);
const SAYS_REMOVED_IN = /(?:ha(?:s|ve) been|was|were) removed in v?(1\.\d+)|v?(1\.\d+) ?で削除され(?!る|ます)/i;

/** Where a note plainly reports a removal that did not happen so, what was observed instead. */
export function contradictionIn(note: Note, { gate, sentence, asGate }: Evidence): string | null {
  const reference = sentence?.references.find((one) => one.gate === gate);
  if (!sentence || !reference || !asGate) return null;
  const [, english, japanese] = SAYS_REMOVED_IN.exec(sentence.text) ?? [];
  const dated = english ?? japanese;
  if (dated && gate.removedIn === note.release && cellAt(gate, dated)) {
    return `The note dates the removal to ${dated}, but ${dated} still has the gate. It was removed in ${gate.removedIn}.`;
  }
  const cell = cellAt(gate, note.release);
  const marked = sentence.text.slice(0, reference.start) + NAME + sentence.text.slice(reference.end);
  if (!cell || cell.basis === 'docs' || cell.basis === 'notes' || !SAYS_REMOVED.test(marked)) return null;
  const state = cell.locked ? `, locked to ${cell.default}` : '';
  const end = gate.removedIn ? ` It was removed in ${gate.removedIn}.` : '';
  return `The note says that the gate was removed, but ${note.release} still has it${state}.${end}`;
}
