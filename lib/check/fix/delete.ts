import { escapeRegExp } from 'es-toolkit';
import type { Entry } from '../model';
import { asElement, asWord, OPTIONAL_KEY, withCommaAfter, withCommaBefore, withLine } from './removal';
import { Span } from './span';

/** Whether the flag or the map has other settings, before and after this one. */
export interface Neighbours {
  before: boolean;
  after: boolean;
}

/** What parts a flag from its value: a sign, a space, or the gap between two items of a list. */
const GAP = String.raw`(?:=|(?:[ \t]|\\\r?\n)+|[ \t]*\r?\n[ \t]*- +|,\s*)`;
const FLAG = new RegExp(
  String.raw`(?<![\w.-])(?:(\\*["'])--feature[-_]gates\1|--feature[-_]gates)${GAP}$|(?<![\w.-])(?:[\w-]+\.)?feature-gates=$`,
);
/** An installer's flag whose value is a component's flag. */
const CARRIER = new RegExp(String.raw`(["']?)--(?:[\w-]+-args?|extra-config)\1${GAP}$`);
const KEY = /(?<![\w.-])((\\*["']|)[\w.-]+\2)[ \t]*[:=][ \t]*(?:[>|][-+]?\r?\n\s*)?$/;
const NAME_BEFORE = /(["']?)name\1: *(["']?)feature-gates\2,?\s*$/;
const NAME_AFTER = /^,?\s*(["']?)name\1: *(["']?)feature-gates\2/;
/** A command that writes or edits another file would be left writing half a line. */
const IN_EDIT = /\b(?:sed|awk|yq|jq|printf|patch)\b[^\n]*$|[^\s][ \t]*- +["']?$/;

const braced = (span: Span): Span => span.grown(/\{\s*$/, /^,?\s*\}/) ?? span;

function deleteFlag(flag: Span): string | null {
  let argument = flag.grown(null, /^@[\w:*,;[\]-]+/) ?? flag;
  for (let wider: Span | null = argument; wider; wider = argument.quoted()?.grown(CARRIER) ?? argument.grown(CARRIER)) {
    argument = wider;
  }
  const quoted = argument.quoted() ?? argument;
  if (argument.behind(IN_EDIT)) return null;
  const key = quoted.behind(KEY)?.[1];
  if (quoted.behind(/\becho (?:-\w )?$/)) return argument.replaced();
  if (!key) return quoted.behind(/- +$/) ? withLine(quoted) : (asElement(quoted) ?? asWord(quoted));
  // The whole value of a variable or a key.
  if (quoted.behind(/=$/)) return quoted === argument ? asWord(argument) : argument.replaced();
  if (!/args|flags|opt/i.test(key)) return null;
  return quoted === argument && argument.ahead(/^[ \t]*(?:[\r\n#]|$)/)
    ? argument.replaced('""')
    : (asWord(argument) ?? null);
}

/** `value` is all that a key holds, and `emptied` the text with that value empty. */
function deleteMember(value: Span, emptied: string | null): string | null {
  const [member, key = ''] = [value.grown(KEY), value.behind(KEY)?.[1]];
  if (!member) return null;
  if (/^\W*value\W*$/.test(key)) {
    const named = member.grown(NAME_BEFORE) ?? member.grown(null, NAME_AFTER);
    return named && asElement(braced(named));
  }
  const isFirstOfItem = member.behind(/- +$/);
  return (OPTIONAL_KEY.test(key) && !isFirstOfItem ? asElement(member) : null) ?? emptied;
}

function deleteOnly(setting: Span): string | null {
  const list = setting.grown(null, /^,(?=["']|[ \t]+-|[ \t]*(?:[\r\n]|$))/) ?? setting;
  const quoted = list.quoted() ?? setting.quoted();
  const flag = (quoted ?? list).grown(FLAG);
  if (flag) return deleteFlag(flag);
  const item = quoted ?? setting;
  const collection = item.grown(/[[{(]\s*$/, /^[,;]?\s*[\]})]/);
  if (collection) return deleteMember(collection, asElement(item));
  if (item.behind(KEY))
    return deleteMember(item, quoted ? setting.replaced() : setting.behind(/: +$/) && setting.replaced('""'));
  return withLine(item);
}

/** From a gate's name to the end of its value, with the quotes of a key, or the whole of `{name: X, enabled: true}`. */
function settingAt(text: string, at: number, { name, value }: Entry): Span | null {
  const bare = new Span(text, at, at + name.length);
  const key = bare.quoted() ?? bare;
  const literal = String.raw`(\\*["']|)${escapeRegExp(value ?? '')}\1(?!\w)`;
  const listed = key.grown(
    /["']?name["']?: *$/,
    new RegExp(String.raw`^,?\s*["']?(?:enabled?|value)["']?: *${literal}`),
  );
  if (listed) return braced(listed);
  if (key.behind(/\.$|\w\[$|name: *$/) && key.ahead(/^\]? *[=\n]/)) return null;
  return (
    key.grown(null, new RegExp(String.raw`^[ \t]*[:=][ \t]*${literal}`)) ?? (key.ahead(/^[ \t]*[:=]/) ? null : bare)
  );
}

/**
 * The text without the setting whose name is at `at`, and without the flag or key that this empties.
 * Null where it is written in a way that allows no exact deletion.
 */
export function deleteSetting(text: string, at: number, entry: Entry, { before, after }: Neighbours): string | null {
  const setting = settingAt(text, at, entry);
  if (!setting) return null;
  if (!before && !after) return deleteOnly(setting);
  const item = setting.quoted() ?? setting;
  const isWord = item.behind(/[\s([{]$/) && (item !== setting || item.ahead(/^[;)]|^ +\w/) || item.behind(/\($/));
  return (
    (after ? withCommaAfter(item) : null) ??
    (before && !(after && item.behind(/\n[ \t]*$/)) ? withCommaBefore(item) : null) ??
    withLine(item) ??
    (isWord ? asWord(item.grown(null, /^;?/)!) : null)
  );
}
