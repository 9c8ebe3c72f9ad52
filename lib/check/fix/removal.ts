import { Span } from './span';

/** Each function gives the text without the span, or null where the span is not of its kind. */

const COMMA_AFTER = /^[ \t]*,(?:[ \t]|\\?\r?\n)*(?=[^\s#/\]})])/;
const COMMA_BEFORE = /[ \t]*,(?:[ \t]|\\?\r?\n)*$/;
const IN_COMMENT = /(?:\s#|\/\/ )[^\n]*$/;
/** The end of a line that goes on: in a shell, a unit, PowerShell or a batch file. */
const CONTINUED = /[ \t]*(?:\\{1,2}|[`^])\r?\n[ \t]*$/;
const NOISE = String.raw`(?:[ \t]*(?:(?:#|\/\/|;)[^\n]*)?\r?\n)*`;
const HEADER = new RegExp(
  String.raw`(?<=\n)\ufeff?([ \t]*(?:- )?)(["']?[\w./-]+["']?:(?: +&[\w-]+)?)((?:[ \t]+#[^\n]*|[ \t]*\r?)\n${NOISE})$`,
);
const NEXT_LINE = new RegExp(String.raw`^${NOISE}([ \t]*)(\S{0,2})`);
const AFTER_CONTINUED = new RegExp(String.raw`\\\r?\n${NOISE}[ \t]*$`);

/** Keys that mean the same when they are missing as when they are empty. */
export const OPTIONAL_KEY = /^\\*["']?(?:featureGates|feature-gates)\\*["']?:?$/;

export const withCommaAfter = (span: Span): string | null => span.grown(null, COMMA_AFTER)?.replaced() ?? null;

export function withCommaBefore(span: Span): string | null {
  const grown = span.grown(COMMA_BEFORE);
  return grown && !grown.behind(IN_COMMENT) ? grown.replaced() : null;
}

/** A YAML key whose last line has gone would be null, which in a patch deletes what it is merged with. */
function closeEmptied(gap: Span, wasItem: boolean): string {
  const [, lead, key = '', rest = ''] = gap.behind(HEADER) ?? [];
  const [, indent = '', next = ''] = gap.ahead(NEXT_LINE) ?? [];
  const hasMore = indent.length > (lead?.length ?? 0) || (indent.length === lead?.length && next === '-');
  if (lead === undefined || (next && hasMore) || /^\{[{%]/.test(next)) return gap.text;
  const header = new Span(gap.text, gap.start - rest.length - key.length, gap.start - rest.length);
  const removed = OPTIONAL_KEY.test(key) && !lead.endsWith('- ') ? withLine(header) : null;
  return removed ?? header.replaced(`${key} ${wasItem ? '[]' : '{}'}`);
}

/** Takes the lines that it has to itself, as an item of a list or not. A comment on the last one stays. */
export function withLine(span: Span): string | null {
  const [lead, indent = '', dash] = span.behind(/(?<=\n)\ufeff?([ \t]*)(-[ \t]+)?$/) ?? [];
  const [tail, goesOn, comment] =
    span.ahead(/^[,;]?[ \t]*(?:(\\{1,2})|((?<=[ \t])(?:#|\/\/)[^\n]*?))?(?:\r?\n|$)/) ?? [];
  if (lead === undefined || tail === undefined || (!goesOn && span.behind(AFTER_CONTINUED))) return null;
  const start = span.start - indent.length - (dash?.length ?? 0);
  const kept = comment ? indent + tail.slice(tail.indexOf(comment)) : '';
  const text = new Span(span.text, start, span.end + tail.length).replaced(kept);
  return closeEmptied(new Span(text, start, start), Boolean(dash));
}

/** An item or a member between brackets, with a comma or without. */
export function asElement(span: Span): string | null {
  const isOnly = span.behind(/[[{(]\s*$/) && span.ahead(/^[,;]?\s*[\]})]/);
  return (
    withCommaAfter(span) ??
    (span.ahead(/^\s*,?\s*[\]})]/) && withCommaBefore(span)) ??
    withLine(span) ??
    (isOnly && span.grown(null, /^[,;]?/)!.replaced())
  );
}

/** A word of a command line, or of an array without commas. */
export function asWord(span: Span): string | null {
  if (!span.behind(/[\s"'=(]$/) || !span.ahead(/^(?:[\s"');|&]|\\["'\r\n]|$)/)) return null;
  const grown =
    span.grown(CONTINUED) ??
    span.grown(/(?<=\S)[ \t]+$/) ??
    span.grown(null, /^[ \t]+(?:\\\r?\n[ \t]*)?(?=[^\s#])/) ??
    (span.ahead(/^["']/) && span.grown(/\r?\n[ \t]*$/));
  return (grown ?? (span.behind(/["'=(]$/) && span))?.replaced() ?? null;
}
