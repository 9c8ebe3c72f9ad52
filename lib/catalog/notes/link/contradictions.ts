import type { Cell, Note } from '@/lib/lifecycle/model';
import { cellAt, isVerified } from '@/lib/lifecycle/state';
import { minorOf } from '@/lib/lifecycle/version';
import type { Evidence } from './evidence';
import type { LinkableGate } from './names';

const GATE = String.raw`feature[ -]?(?:gate|flag)s?`;
const MARK = '\uE000';
const NAME = String.raw`${MARK}(?: ?(?:${GATE}|feature|機能))?`;
const QUALIFIERS = String.raw`(?:(?:the|GA\w*|generally available|deprecated|stable|alpha|beta|${GATE}) ){0,4}`;
const STAGE = '(beta|GA|stable)';

// Only plain wordings count: a note is not called wrong on a guess.
const plainly = (...wordings: string[]) => new RegExp(wordings.join('|'), 'i');
const SAYS_REMOVED = plainly(
  String.raw`^Removed? ${QUALIFIERS}${NAME}(?:[.,]|$)`,
  String.raw`${NAME} (?:has been|was|is(?: now)?) removed(?:[.,]|$)`,
  String.raw`${NAME} ?[はがを]?削除(?:され|し)ました`,
);
const SAYS_REMOVED_IN = plainly(
  String.raw`(?:ha(?:s|ve) been|was|were) removed in v?(1\.\d+)`,
  String.raw`v?(1\.\d+) ?で削除され(?!る|ます)`,
);
const SAYS_PROMOTED = plainly(
  String.raw`^(?:promoted?|graduated?|moved?) ${QUALIFIERS}${NAME} to ${STAGE}(?:[.,]|$)`,
  String.raw`^${QUALIFIERS}${NAME} (?:is|was|has|has been) (?:graduated|promoted) to ${STAGE}(?:[.,]|$)`,
  String.raw`^${NAME} ?[はが] ?${STAGE} ?(?:になり|となり|に昇格し)ました`,
);

const captured = (pattern: RegExp, text: string) => pattern.exec(text)?.slice(1).find(Boolean);

function wrongDate(text: string, gate: LinkableGate, release: string): string | null {
  const dated = captured(SAYS_REMOVED_IN, text);
  if (!dated || gate.removedIn !== release || !cellAt(gate, dated)) return null;
  return `The note dates the removal to ${dated}, but ${dated} still has the gate. It was removed in ${release}.`;
}

function wrongRemoval(text: string, gate: LinkableGate, cell: Cell): string | null {
  if (!SAYS_REMOVED.test(text)) return null;
  const lock = cell.locked ? `, locked to ${cell.default}` : '';
  const end = gate.removedIn ? ` It was removed in ${gate.removedIn}.` : '';
  return `The note says that the gate was removed, but ${cell.release} still has it${lock}.${end}`;
}

function wrongPromotion(text: string, cell: Cell): string | null {
  const said = captured(SAYS_PROMOTED, text)?.toLowerCase();
  const fellShort = cell.stage === 'alpha' || (cell.stage === 'beta' && said !== 'beta');
  if (!said || !fellShort) return null;
  return `The note says that the gate reached ${said === 'beta' ? said : 'GA'}, but it is still ${cell.stage} in ${cell.release}.`;
}

/** Where a note plainly reports a step that did not happen so, what was observed instead. */
export function contradictionIn({ release }: Note, { gate, sentence, asGate, reason }: Evidence): string | null {
  const reference = sentence?.references.find((one) => one.gate === gate);
  if (!sentence || !reference || reason !== 'name') return null;
  const text = sentence.text.slice(0, reference.start) + MARK + sentence.text.slice(reference.end);
  const cell = cellAt(gate, release);
  if (!cell) return asGate ? wrongDate(text, gate, release) : null;
  // A patch may have undone what the note rightly says of the minor's first release.
  if (!isVerified(cell.basis) || gate.patchDifferences.some(({ version }) => minorOf(version) === release)) return null;
  return (asGate ? wrongRemoval(text, gate, cell) : null) ?? wrongPromotion(text, cell);
}
