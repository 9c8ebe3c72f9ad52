import type { Assignment } from './model';
import type { Collector } from './collector';
import { Command } from './command';
import { entryAt, isNameList } from './entries';
import { blank, matchAt, part, rewritten, type Excerpt } from './excerpt';
import type { Place } from './place';
import { ONE_DASH, readCollection, readList, readPairs, readPath, readWord } from './values';
import { componentRun, MENTION, otherFlagIn } from './vocabulary';

const COMMENT = /"[^"\n]*"|'[^'\n]*'|(?<!\S)(?:#|\/\/ |^;|^\/\/).*/gm;
const NAMES = new RegExp(String.raw`${MENTION.source}|(?<=(?<![\w-])--|-arg[= ]["']?)config(?:-dir)?(?![\w-])`, 'gi');
const NAME_BEFORE = /[\w.-]{0,100}$/;
/** The files that a statement edits or writes to, unless that only takes a program's output. */
const DESTINATION =
  /(?:>>?|\btee(?: -a)?|\b(?:sed|yq|jq) .{0,400}["']) *["']?(?!\/dev\/)([\w.${}\ue020-\ue07e-]{0,99}[/.][\w./-]{1,200})(?<!\.log|\.out)["']?( *>.{0,99})?$/;
/** What `sed` or `grep` looks for, and an example in a program's help, is not being set. */
const NOT_SET =
  /\bs([/|#])[^/|#]{0,100}$|\bsed\b[^|;]*["' ]\/[^/]*$|\be?grep\b[^|;&]*$|(?:for example|e\.g\.):? ?['"]?$|f:$/;

/** What can follow the name, each up to where its value begins. */
const FORMS = {
  nextArgument: /\\?["'],\s{0,200}(?=\\?["'](?!value))/y,
  namedValue: /["']?,?\s{1,200}["']?value["']?[ \t]*[:=][ \t]*/iy,
  collection:
    /\\{0,3}["']?[ \t]*\+?[:=]?[ \t]*(?:\w+\(|(?<==)(?:"?\$\{\w+:?[-=])?["']?(?=\{\s*\\?"))?(?:@?[[{](?![{%]|\d+\]=)|(?<== ?)@?\()/y,
  member: /(\.?\[?\\?["']|\.)([A-Z]\w*)\\?["']?\]?[ \t]*\|?=(?!=)[ \t]*\\?["']?([^\s,;"'\\]*)/y,
  fallback: /"[ \t]*\{[^{}]{0,999}?\bdefault[ \t]*(?==)/y,
  orElse: /["']?[\])]?[ \t]*(?:,|\|\||\?\?|\?:|or)[ \t]*(?=["'][A-Z]\w*=(?:true|false))/y,
  joined: /=/y,
  assigned: /\\?["']?(?:\[\d+)?\]?[ \t]*(?:[:?+]?=|:)[ \t]*(?:[>|][-+]?\n\s*)?(?=\S)/y,
  spaced: /["']?[\s\\]{1,200}(?=[^\s-])/y,
};

export const withoutComments = (excerpt: Excerpt): Excerpt =>
  rewritten(
    excerpt,
    /#|\/\/|;/.test(excerpt.text)
      ? excerpt.text.replace(COMMENT, (match) => (/^["']/.test(match) ? match : blank(match)))
      : excerpt.text,
  );

const LONGEST_COLLECTION = 32_768;
/** The opening quote of an argument, with the flag that carries it before or after the quote. */
const ONE_ARGUMENT = /(?:(-arg[= ])|\s)(["'])(--[\w-]+-arg=)?$/;

interface Found {
  assignment: Assignment;
  end: number;
}

/** Reads the flags and keys that one statement of a script, a unit, a log or an unparsed document sets. */
export class Statement {
  private readonly source: Excerpt;

  /** A value that begins in the statement may end in `rest`, which runs from its start to the document's end. */
  constructor(
    private readonly rest: Excerpt,
    length: number,
    private readonly collector: Collector,
  ) {
    this.source = withoutComments(part(rest, 0, length));
  }

  /** Returns how far it read. */
  read(place: Place): number {
    const { text } = this.source;
    if (/\bstate=absent\b/.test(text)) return text.length;
    const destination = DESTINATION.exec(text.slice(-700).trimEnd());
    const command = new Command(place, destination?.slice(1).join('') ?? '');
    let end = 0;
    for (const { 0: mention, index } of text.matchAll(NAMES)) {
      if (index < end) continue;
      const prefix = NAME_BEFORE.exec(text.slice(Math.max(end, index - 100), index))![0];
      const before = text.slice(end, index - prefix.length);
      const owner = command.advance(before);
      end = index + mention.length;
      if (NOT_SET.test(before.slice(-110))) continue;
      const key = prefix + mention;
      if (otherFlagIn(key)) end = this.readOtherFlag(owner, key, end);
      else {
        const found = this.readValue(key, end, owner);
        if (found) this.collector.add(owner, key, found.assignment);
        end = found?.end ?? end;
      }
    }
    return Math.max(end, text.length);
  }

  private after(form: keyof typeof FORMS, at: number, { text } = this.source): RegExpExecArray | null {
    return matchAt(FORMS[form], text, at);
  }

  private readOtherFlag(owner: Place, key: string, at: number): number {
    const lead = this.after('nextArgument', at) ?? this.after('assigned', at) ?? this.after('spaced', at);
    if (!lead) return at;
    const { value, end } = (/version$/i.test(key) ? readWord : readPath)(this.source, at + lead[0].length);
    if (/version$/i.test(key) && lead[0] !== '=' && !/\d/.test(value.text)) return end;
    this.collector.addFlag(owner, key, value);
    return end;
  }

  private readValue(key: string, at: number, owner: Place): Found | null {
    const isFlag = key.startsWith('-');
    const member = this.after('member', at);
    if (member) {
      const entry = entryAt(this.source, at + member[1]!.length, member[2]!, member[3]!);
      return { assignment: { entries: [entry] }, end: at + member[0].length };
    }
    // The default of a variable in Terraform.
    const fallback = this.after('fallback', at, this.rest);
    if (fallback) {
      const start = at + fallback[0].length;
      const found = new Statement(part(this.rest, start), LONGEST_COLLECTION, this.collector).readValue(key, 0, owner);
      return found && { ...found, end: start + found.end };
    }
    const collection = this.after('collection', at);
    if (collection) {
      const start = at + collection[0].length;
      const items = withoutComments(part(this.rest, start, this.closing(start, collection[0].endsWith('('))));
      const read = /[:=]/.test(collection[0]) ? readCollection : readPairs;
      return { assignment: read(items), end: start + items.text.length };
    }
    const source =
      this.after('namedValue', at, this.rest) || /^["']?[,:]/.test(this.source.text.slice(at, at + 2))
        ? this.rest
        : this.source;
    const lead =
      this.after('joined', at) ??
      this.after('namedValue', at, source) ??
      (isFlag ? this.after('nextArgument', at, source) : null) ??
      this.after('orElse', at) ??
      this.after('assigned', at) ??
      (isFlag || /^[A-Z_]+$/.test(key) ? this.after('spaced', at) : null);
    if (!lead) return null;
    const start = at + lead[0].length;
    const keyAt = at - key.length;
    const { value, end } =
      (lead[0] === '=' && (this.innerQuotes(keyAt, start, owner) ?? this.quotedArgument(keyAt, start))) ||
      readWord(source, start);
    // A variable named for gates may hold the whole flag.
    if (/^-|^feature.gates=/.test(value.text)) return null;
    const names = (isFlag || /[-_]/.test(key)) && isNameList(value.text);
    const assignment = readList(value, names || (isFlag && lead[0] === '='));
    if (/^-feature/.test(key) && !/[\ue020-\ue07e]/.test(this.source.text[keyAt - 1] ?? '')) {
      assignment.fault = ONE_DASH;
    }
    return { assignment, end };
  }

  /** In `'--kubelet-arg=feature-gates="A=true"'` the shell takes off only the outer quotes. */
  private innerQuotes(keyAt: number, start: number, owner: Place): { value: Excerpt; end: number } | null {
    const { text } = this.source;
    const [, carrier, outer, inner] = ONE_ARGUMENT.exec(text.slice(Math.max(0, keyAt - 100), keyAt)) ?? [];
    if (!outer || !(carrier ?? inner ?? (owner.role === 'program' && componentRun(owner.key)))) return null;
    const quote = outer === '"' ? "'" : '"';
    const list = matchAt(new RegExp(`${quote}[\\w=, ]+${quote}(?=[@${outer}])`, 'y'), text, start)?.[0];
    return list ? { value: part(this.source, start, start + list.length), end: start + list.length } : null;
  }

  /** In `'--feature-gates=A=true, B=false'` the quotes hold one argument, spaces and all. */
  private quotedArgument(keyAt: number, start: number): { value: Excerpt; end: number } | null {
    const quote = /(?<![^\s[,(])["']$/.exec(this.source.text.slice(Math.max(0, keyAt - 2), keyAt))?.[0];
    const end = quote ? this.source.text.indexOf(quote, start) : -1;
    const value = part(this.source, start, end);
    return end > start && !/\s[-$\ue020-\ue07e]|[\\@"']|[=,]$/.test(value.text) ? { value, end } : null;
  }

  /** A collection that is never closed ends with its last line of settings. */
  private closing(start: number, isArray: boolean): number {
    const text = this.rest.text.slice(start, start + LONGEST_COLLECTION);
    const end = text.search(isArray ? /\)/ : /[\]}]/);
    const stray = text.search(/\n[ \t]*(?:[a-z][\w-]* +[-a-z]|[\w.-]+ *= *[[({])/);
    return start + Math.min(...[end, stray, text.length].filter((at) => at >= 0));
  }
}
