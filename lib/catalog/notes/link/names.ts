import { distance } from 'fastest-levenshtein';
import { words } from 'es-toolkit';
import type { Gate } from '@/lib/lifecycle/model';
import { settingName } from '@/lib/lifecycle/state';
import type { AuthoredNotes } from '../authored';

export type LinkableGate = Omit<Gate, 'sig' | 'sigBasis' | 'sigReason' | 'involvedSigs' | 'fate' | 'prerequisites'>;

/** One way to write a gate's name. */
interface Spelling {
  gate: LinkableGate;
  kind: 'name' | 'alias' | 'phrase';
  text: string;
}

/** A place in a sentence that may mean a gate. */
export interface Mention extends Omit<Spelling, 'kind'> {
  kind: Spelling['kind'] | 'misspelling';
  /** As the sentence has it. */
  written: string;
  start: number;
  end: number;
}

export function addTo<K, V>(index: Map<K, V[]>, key: K, value: V): void {
  if (!index.get(key)?.push(value)) index.set(key, [value]);
}

const TOKEN = /[A-Za-z0-9_]+|[\p{Script=Katakana}ー\p{Script=Han}]/gu;

// Without case, spacing or any "s", "sidecar container" and SidecarContainers are one key, wherever a plural falls.
const keyOf = (token: string): string => token.toLowerCase().replace(/[s_]/g, '');
const phraseKey = (text: string): string => (text.match(TOKEN) ?? []).map(keyOf).join('');

const IDENTIFIER = /^[A-Za-z]\w*[a-z_][A-Z]\w*$/;
const SHORTEST_TYPO = 11;
const EDGE = 6;

/** One edit keeps either end of a name whole, so only names that share an end need comparing. */
const edgesOf = (key: string): string[] => [`^${key.slice(0, EDGE)}`, `${key.slice(-EDGE)}$`];
const letterBag = (key: string): string => [...key].sort().join('');
/** One edit, or two in a long name or where letters only changed places. */
const isSlip = (typed: string, key: string): boolean =>
  distance(typed, key) <= (typed.length >= 20 || letterBag(typed) === letterBag(key) ? 2 : 1);
const wordBag = (name: string): string => words(name).map(keyOf).sort().join(' ');

/** Finds gates' names in a sentence, in time that does not grow with the number of gates. */
export function nameFinder(gates: LinkableGate[], phrases: AuthoredNotes['phrases']) {
  const phrasesOf = new Map(phrases.map((row) => [row.gate, row.phrases]));
  const byKey = new Map<string, Spelling[]>();
  const byShape = new Map<string, Spelling[]>();
  const prefixes = new Set<string>();
  for (const gate of gates) {
    const name: Spelling = { gate, kind: 'name', text: settingName(gate) };
    const aliases = gate.aliases.map((text): Spelling => ({ gate, kind: 'alias', text }));
    const hints = (phrasesOf.get(gate.name) ?? []).map((text): Spelling => ({ gate, kind: 'phrase', text }));
    for (const spelling of [name, ...aliases, ...hints]) {
      const key = phraseKey(spelling.text);
      addTo(byKey, key, spelling);
      for (let length = 1; length <= key.length; length++) prefixes.add(key.slice(0, length));
    }
    for (const shape of [...edgesOf(keyOf(name.text)), wordBag(name.text)]) addTo(byShape, shape, name);
  }

  function misspelt(written: string): Spelling[] {
    if (written.length < SHORTEST_TYPO || written.length > 80 || !IDENTIFIER.test(written)) return [];
    const key = keyOf(written);
    const near = edgesOf(key)
      .flatMap((edge) => byShape.get(edge) ?? [])
      .filter(({ text }) => Math.abs(text.length - written.length) < 5)
      .filter(({ text }) => isSlip(key, keyOf(text)));
    const found = [...new Set([...near, ...(byShape.get(wordBag(written)) ?? [])])];
    return found.length === 1 ? found : [];
  }

  return (sentence: string, forgiveTypos: boolean): Mention[] => {
    const tokens = [...sentence.matchAll(TOKEN)];
    const mentions: Mention[] = [];
    for (let first = 0; first < tokens.length; first++) {
      // The longest match wins: "non-graceful node shutdown" holds another gate's name.
      let [key, last, found] = ['', first, [] as Spelling[]];
      for (let next = first; next < Math.min(tokens.length, first + 24); next++) {
        const token = keyOf(tokens[next]![0]);
        if (!prefixes.has((key += token))) break;
        if (token && byKey.has(key)) [last, found] = [next, byKey.get(key)!];
      }
      const [start, end] = [tokens[first]!.index, tokens[last]!.index + tokens[last]![0].length];
      const written = sentence.slice(start, end);
      if (found.length === 0 && forgiveTypos) {
        mentions.push(
          ...misspelt(written).map((name): Mention => ({ ...name, kind: 'misspelling', written, start, end })),
        );
      }
      const exact = found.filter(({ text }) => text === written);
      mentions.push(...(exact.length > 0 ? exact : found).map((spelling) => ({ ...spelling, written, start, end })));
      first = last;
    }
    return mentions;
  };
}

export type NameFinder = ReturnType<typeof nameFinder>;
