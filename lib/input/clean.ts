import { Excerpt } from './excerpt';
import type { Fault } from './model';

/** A terminal's codes; colours as `cat -v`, syslog and JSON write them; and the usual ones where a paste lost the escape. */
const COLOUR =
  /\u001b\[[\d;?]{0,20}[A-Za-z]|(?:\^\[|[#\\]033|\\(?:u00|x)1[bB]|\\e|ESC|[\u241b\ufffd])\[[\d;]{0,20}[mK]|\[(?:0?[01]|(?:0?[01];)?[39]\d(?:;1)?)m(?![\],:])(?:\[K)?|\[m\[K/g;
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

/** A diff begins with its header, after a commit's if it has one. A script may hold one further on. */
export const isPatch = (text: string): boolean =>
  /^\ufeff?\s*(?:diff |--- \S|Index: |@@ -\d|From \w{40} |commit \w{7})/.test(text) &&
  /^@@ -\d+(,\d+)? \+\d+(,\d+)? @@/m.test(text);

function plainForm({ 0: character, groups }: RegExpExecArray): string {
  if (INVISIBLE.test(character)) return '';
  return groups?.dashes ? '--' : DASH.test(character) ? '-' : /[\u2018\u2019]/.test(character) ? "'" : '"';
}

/** The text as it was meant. A diff is read as the text that it leaves. */
export function cleaned(written: string): Excerpt {
  const lines = new Excerpt(written).replace(COLOUR, () => '').replace(/\r\n?/g, () => '\n');
  const text = isPatch(lines.text) ? lines.replace(/^(?:-|\+\+\+ |@@ |diff |index ).*|^[+ ]/gm, () => '') : lines;
  if (!/[^\0-\x7f]/.test(written)) return text;
  return text.rewritten(text.text.replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, ' ')).replace(ODD, plainForm);
}

/** The first character in a setting that a web page or a word processor put there. */
export function oddCharacterIn(written: string): Fault | undefined {
  if (!/[^\0-\x7f]/.test(written)) return;
  const character = [INVISIBLE, DASH, QUOTE].map((kind) => kind.exec(written)?.[0]).find(Boolean);
  if (!character) return;
  const code = `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  if (INVISIBLE.test(character))
    return { statement: `An invisible character (${code}) stands in the setting.`, fix: 'Type the setting again.' };
  const kind = DASH.test(character) ? 'dash' : 'quote';
  const name = { '–': 'an en dash', '—': 'an em dash' }[character] ?? `a typographic ${kind}`;
  return {
    statement: `It is written with ${name} (${character}, ${code}), which no program takes for a plain ${kind}.`,
    fix: kind === 'dash' ? 'Write the flag with plain hyphens.' : 'Write plain quotes.',
  };
}
