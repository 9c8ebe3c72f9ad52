import { LIMITS } from '../limits';
import type { Collector } from './collector';
import { blank, decoded, matchAt, part, rewritten, type Excerpt } from './excerpt';
import { inside, remember, rememberItem, type Place } from './place';
import { isReportLine } from './reports';
import { Statement, withoutComments } from './statement';
import { readCollection } from './values';
import { GATES_KEY, MENTION } from './vocabulary';

const LEAD = /[ \t]*(-[ \t]+|\{[ \t]*$)?/my;
/** `key:`, `"key":`, `key =`, or the head of a block: `resource "a" "b" {`. */
const KEY = /["']?([\w./-]{1,200})["']?(?::(?=\s|$)|[ \t]*=)|([a-z][\w" .-]{0,200})\{[ \t]*$/my;
const SECTION = /^\[{1,2}([\w."-]{1,200})\]{1,2}\s*$/;
const COMMENT_LINE = /[ \t]*(?:#|;|\/\/)/y;
const FLAG_LINE = /[ \t]*--[a-z]/y;
const COMMAND = /^[a-z./][\w./-]* +\S/;
const LIST_GOES_ON = /[ \t]*(?:kube:)?[A-Z]\w*=/y;
/** A whole file in one quoted string. */
const QUOTED_LINES = /^(?=.*\\n) *".*",?\s*$/;
const HEREDOC = /<<[-~]?[ \t]*["'\\]?([A-Za-z_]\w*)["']?|^[ \t]*(```|~~~)/;

const CONFIG_START = /\s*(?:---|\{|[\w-]+:\s)/y;
/** The search for each one's end reads the rest of the text. */
const MOST_UNCLOSED = 20;

interface Level {
  indent: number;
  place: Place;
}

/**
 * Reads text that is not YAML, or cannot be parsed as YAML, statement by statement.
 * Indentation stands in for structure, so that a flag in a broken manifest still has its container.
 */
export class Outline {
  private readonly text: string;
  private levels: Level[];
  private at = 0;
  private unclosed = 0;

  constructor(
    private readonly source: Excerpt,
    private readonly around: Place,
    private readonly collector: Collector,
    private readonly readEmbedded: (excerpt: Excerpt, place: Place) => void,
  ) {
    this.text = source.text;
    this.levels = [{ indent: -1, place: inside(around, '') }];
  }

  read(): void {
    while (this.at < this.text.length) {
      if (this.text[this.at] === '\n') this.at++;
      else if (matchAt(COMMENT_LINE, this.text, this.at)) this.at = this.lineEnd(this.at);
      else this.readStatement(this.at, this.statementEnd(this.at));
    }
  }

  private lineEnd(at: number): number {
    const end = this.text.indexOf('\n', at);
    return end < 0 ? this.text.length : end;
  }

  /** A statement goes on after a backslash, after a comma in a list of gates, and over lines that begin with a flag. */
  private statementEnd(start: number): number {
    const { text } = this;
    let end = this.lineEnd(start);
    for (let next = end + 1; next < text.length; next = this.lineEnd(next) + 1) {
      if (matchAt(COMMENT_LINE, text, next)) continue;
      const last = text
        .slice(Math.max(start, end - 80), end)
        .trimEnd()
        .at(-1);
      if (
        last !== '\\' &&
        !matchAt(last === ',' ? LIST_GOES_ON : FLAG_LINE, text, next) &&
        !matchAt(FLAG_LINE, text, next)
      )
        break;
      end = this.lineEnd(next);
    }
    return end;
  }

  private open(indent: number, key: string): Place {
    const place = inside(this.levels.at(-1)!.place, key);
    if (this.levels.length <= LIMITS.depth) this.levels.push({ indent, place });
    return place;
  }

  private readStatement(start: number, end: number): void {
    const statement = this.text.slice(start, end);
    this.at = end;
    if (statement.trim() === '') return;
    const section = SECTION.exec(statement)?.[1];
    if (section) {
      this.levels = [{ indent: -1, place: inside(this.around, section) }];
      if (GATES_KEY.test(section)) this.readBlock(this.around, section, (line) => !line.startsWith('['));
      return;
    }

    const [lead, item] = matchAt(LEAD, statement, 0)!;
    // A list may stand at its key's own indentation.
    const indent = item ? lead.length - item.length + 0.5 : lead.length;
    while (this.levels.at(-1)!.indent >= indent) this.levels.pop();
    const match = matchAt(KEY, statement, lead.length);
    const key = match?.[1]?.startsWith('-') ? undefined : (match?.[1] ?? match?.[2]);
    // The keys of a config inside one command say nothing about another command, nor one object's about the next.
    const isCommand = !key && !item && COMMAND.test(statement.slice(lead.length, lead.length + 200));
    if (isCommand || (key === 'kind' && !item && this.levels.at(-1)!.place.fields?.has(key))) this.startAfresh();
    let owner = this.levels.at(-1)!.place;
    const list = owner;
    if (item && (key || item.startsWith('{'))) owner = this.open(indent, '');

    const valueAt = lead.length + (key ? match![0].length : 0);
    const value = statement.slice(valueAt, valueAt + 1000).replace(/^[\s"']+|\s#.*|["',\s]{1,9}$/g, '');
    let place = owner;
    if (key) {
      if (this.levels.length > 1 || match![0].endsWith(':')) remember(owner, key, /^[[{|>]/.test(value) ? '' : value);
      place = this.open(lead.length, key);
    }
    rememberItem(place, value);

    if (key && GATES_KEY.test(key) && /^(#.*|&\w+)?$/.test(value)) {
      this.readBlock(owner, key, (line) => line.search(/\S/) > lead.length || line.startsWith('- ', lead.length));
    } else if (key && MENTION.test(statement) && QUOTED_LINES.test(statement.slice(valueAt))) {
      const text = statement
        .slice(valueAt)
        .trim()
        .replace(/^"|",?$/g, '')
        .replace(/\\(.)/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped));
      const written = rewritten(part(this.source, start + valueAt), statement.slice(valueAt).replace(/\\n/g, blank));
      this.readEmbedded(decoded(written, text), place);
    } else if (MENTION.test(statement)) {
      const ownKey = key && (MENTION.test(key) || (/^name$/.test(key) && item));
      const from = ownKey || !key || /^Exec/.test(key) ? start + lead.length : start + valueAt;
      const reaches = ownKey ? list : this.levels.length === 1 ? inside(place, '') : place;
      const owner = isReportLine(statement) ? { ...inside(reaches, ''), running: true } : reaches;
      this.at = from + new Statement(part(this.source, from), end - from, this.collector).read(owner);
    }
    this.readHeredoc(statement, place);
    if (isCommand) this.startAfresh();
  }

  private startAfresh(): void {
    const level = this.levels.at(-1)!;
    level.place = inside(level.place.parent, level.place.key);
  }

  /** The lines under a key that names gates. */
  private readBlock(owner: Place, key: string, belongs: (line: string) => boolean): void {
    const start = this.at;
    while (this.at < this.text.length) {
      const line = this.text.slice(this.at + 1, this.lineEnd(this.at + 1));
      if (!/^\s*(#|$)/.test(line) && !belongs(line)) break;
      this.at += line.length + 1;
    }
    this.collector.add(owner, key, readCollection(withoutComments(part(this.source, start, this.at))));
  }

  /** A here-document or a fenced block is a file of its own. Its opening line may say whose. */
  private readHeredoc(statement: string, place: Place): void {
    const match = HEREDOC.exec(statement);
    if (!match || statement.includes('<<<') || this.unclosed > MOST_UNCLOSED) return;
    const closing = new RegExp(String.raw`^[ \t]*${match[1] ?? match[2]}[ \t]*$`, 'gm');
    const close = matchAt(closing, this.text, this.at);
    // A shift, or prose. A config that was cut short is still read as one.
    if (!close && (this.unclosed++ > 0 || !matchAt(CONFIG_START, this.text, this.at))) return;
    const body = part(this.source, this.at, close?.index);
    this.at = close ? close.index + close[0].length : this.text.length;
    const file = /\/[\w./-]+/.exec(statement.slice(0, 1000))?.[0] ?? '';
    this.readEmbedded(body, inside(place, file, 'path'));
  }
}
