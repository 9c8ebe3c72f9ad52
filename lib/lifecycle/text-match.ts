import type { Gate } from './model';
import { squash } from './nearest';

type Searchable = Pick<Gate, 'name' | 'aliases' | 'summary'>;

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const haystacks = new WeakMap<Searchable, { names: string; summary: string }>();

function haystackOf(gate: Searchable) {
  if (!haystacks.has(gate)) {
    const names = `|${[gate.name, ...gate.aliases].map(squash).join('|')}|`;
    haystacks.set(gate, { names, summary: ` ${wordsOf(gate.summary ?? '').join(' ')}` });
  }
  return haystacks.get(gate)!;
}

/** Lower is better. */
export const MATCH = { exact: 0, name: 1, summary: 2, none: 3 } as const;

/** Every word must be part of the name or an alias, or begin a word of the summary. */
export function textMatcher(text: string): (gate: Searchable) => number {
  if (text.trim() === '') return () => MATCH.exact;
  const words = wordsOf(text);
  if (words.length === 0) return () => MATCH.none;
  const whole = `|${words.join('')}|`;
  return (gate) => {
    const { names, summary } = haystackOf(gate);
    const others = words.filter((word) => !names.includes(word));
    if (others.length === 0) return names.includes(whole) ? MATCH.exact : MATCH.name;
    return others.every((word) => summary.includes(` ${word}`)) ? MATCH.summary : MATCH.none;
  };
}
