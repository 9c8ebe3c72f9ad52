import stripAnsi from 'strip-ansi';
import { LIMITS } from '../limits';
import type { Entry } from './model';
import { GATES_MENTION } from './vocabulary';

/** A character that a web page or a word processor put in, and where it stood in the cleaned text. */
export interface OddCharacter {
  character: string;
  offset: number;
}

/** Colours as `cat -v`, syslog, JSON and log viewers write them out, and the usual ones where a paste lost the escape. */
const WRITTEN_COLOUR =
  /(?:\^\[|[#\\]033|\\(?:u00|x)1[bB]|\\e|ESC|[\u241b\ufffd])\[[\d;]{0,20}[mK]|\[(?:0?[01]|(?:0?[01];)?[39]\d(?:;1)?)m(?![\],:])(?:\[K)?|\[m\[K/g;
const INVISIBLE = /[\u00ad\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff]/;
const DASH = /[\u2010-\u2015\u2212\uff0d]/;
const QUOTE = /[\u2018\u2019\u201c-\u201e]/;
const ODD = new RegExp(
  [
    INVISIBLE.source,
    String.raw`(?<dashes>(?<![\w-])(?:-${DASH.source}|${DASH.source}(?:-|${DASH.source})?))(?=[a-z])`,
    String.raw`(?<=[a-z])${DASH.source}(?=[a-z])`,
    String.raw`(?<=(?:[=,[]|: |gates )\s?)${QUOTE.source}(?=\w)|${QUOTE.source}(?=--)|(?<=true|false)${QUOTE.source}`,
  ].join('|'),
  'g',
);
const MOST_KEPT = 1000;

function plainForm(character: string): string {
  if (INVISIBLE.test(character)) return '';
  return DASH.test(character) ? '-' : /[\u2018\u2019]/.test(character) ? "'" : '"';
}

/** A patch is read as the text that it leaves. */
export const isPatch = (text: string): boolean => /^@@ -\d+(,\d+)? \+\d+(,\d+)? @@/m.test(text);
const patched = (text: string): string =>
  text.replace(/^(?:-|\+\+\+ |@@ |diff |index ).*/gm, '').replace(/^[+ ]/gm, '');

/** The text as it was meant, with every line in its place. Columns may move. */
export function cleaned(written: string): { text: string; odd: OddCharacter[] } {
  // In pieces, since one replacement keeps all its matches in memory.
  const evenOut = (piece: string) => stripAnsi(piece).replace(WRITTEN_COLOUR, '').split(/\r\n?/).join('\n');
  const lines = written.replace(/[^]{1,1000000}[^\n]{0,1000}\n?/g, evenOut).replace(/^\ufeff/, '');
  if (lines.length > LIMITS.documentLength) return { text: lines.replace(new RegExp(INVISIBLE, 'g'), ''), odd: [] };

  const odd: OddCharacter[] = [];
  let shift = 0;
  const text = (isPatch(lines) ? patched(lines) : lines)
    .replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, ' ')
    .replace(/^[ \t]*\t/gm, (indent) => indent.replaceAll('\t', '  '))
    .replace(ODD, (match, dashes: string | undefined, at: number) => {
      const character = match.replace('-', '')[0]!;
      const plain = dashes ? '--' : plainForm(character);
      if (odd.length < MOST_KEPT) odd.push({ character, offset: at + shift });
      shift += plain.length - match.length;
      return plain;
    });
  return { text, odd };
}

export function describeOdd({ character }: OddCharacter): { statement: string; fix: string } {
  const code = `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  if (INVISIBLE.test(character)) {
    return { statement: `An invisible character (${code}) stands in the setting.`, fix: 'Type the setting again.' };
  }
  const [kind, fix] = DASH.test(character)
    ? ['dash', 'Write --feature-gates with plain hyphens.']
    : ['quote', 'Write plain quotes.'];
  const name = { '–': 'an en dash', '—': 'an em dash' }[character] ?? `a typographic ${kind}`;
  return {
    statement: `It is written with ${name} (${character}, ${code}), which no program takes for a plain ${kind}.`,
    fix,
  };
}

/** The setting that a character breaks: the one that it stands in, or the first after a flag or key that it stands in. */
export function entryBrokenBy({ offset: at }: OddCharacter, text: string, entries: Entry[]): Entry | undefined {
  const word =
    /[\w"'-]*$/.exec(text.slice(Math.max(0, at - 40), at))![0] + /^[\w"'-]*/.exec(text.slice(at, at + 40))![0];
  if (GATES_MENTION.test(word)) return entries.find(({ offset }) => offset! >= at && offset! < at + 200);
  return entries.findLast(({ offset, name, value }) => {
    const length = name.length + (value?.length ?? 0) + 3;
    return (
      at >= offset! - (text[at] === ',' ? 0 : 1) && at <= offset! + length && !/\n|[^:] /.test(text.slice(offset, at))
    );
  });
}
