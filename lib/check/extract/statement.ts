import type { Assignment } from '../model';
import { entryAt, type Collector } from './collector';
import { Command } from './command';
import { blank, matchAt, part, rewritten, type Excerpt } from './excerpt';
import type { Place } from './place';
import { ONE_DASH, readList, readPairs, readPath, readWord } from './values';
import { MENTION, otherFlagIn } from './vocabulary';

const COMMENT = /"[^"\n]*"|'[^'\n]*'|(?<!\S)(?:#|\/\/ |^;|^\/\/).*/gm;
const NAMES = new RegExp(String.raw`${MENTION.source}|(?<=(?<![\w-])--|-arg[= ]["']?)config(?:-dir)?(?![\w-])`, 'gi');
const NAME_BEFORE = /[\w.-]{0,100}$/;
const DESTINATION = /(?:>>?|\btee(?: -a)?|\bsed .{0,400}["']) *([\w.${}-]{0,99}\/[\w./-]{1,200})["']?(?: *>.{0,20})?$/;
/** What a `sed` script looks for is not being set. */
const SED_SEARCH = /\bs([/|#])[^/|#]{0,100}$/;

/** What can follow the name, each up to where its value begins. */
const FORMS = {
  nextArgument: /\\?["'],\s{0,200}(?=\\?["'](?!value))/y,
  namedValue: /["']?,?\s{1,200}["']?value["']?[ \t]*[:=][ \t]*/iy,
  collection: /\\?["']?[ \t]*\+?[:=]?[ \t]*(?:\w+\()?[[{](?![{%])/y,
  member: /\.([A-Z]\w*)[ \t]*=[ \t]*["']?([^\s,"']*)/y,
  joined: /=/y,
  assigned: /\\?["']?\]?[ \t]*(?::[ \t]*|[:?+]?=[ \t]*)(?:[>|][-+]?\n\s*)?(?=\S)/y,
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
    const command = new Command(place, DESTINATION.exec(text.slice(-700).trimEnd())?.[1] ?? '');
    let end = 0;
    for (const { 0: mention, index } of text.matchAll(NAMES)) {
      if (index < end) continue;
      const prefix = NAME_BEFORE.exec(text.slice(Math.max(end, index - 100), index))![0];
      const before = text.slice(end, index - prefix.length);
      const owner = command.advance(before);
      end = index + mention.length;
      if (SED_SEARCH.test(before.slice(-110)) || before.endsWith('f:')) continue;
      const key = prefix + mention;
      if (/^emulated/i.test(mention) || otherFlagIn(key)) end = this.readOtherFlag(owner, key, end);
      else {
        const found = this.readValue(key, end);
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
    if (/emulated/i.test(key)) this.collector.emulate(owner, key, value);
    else this.collector.addFlag(owner, key, value);
    return end;
  }

  private readValue(key: string, at: number): { assignment: Assignment; end: number } | null {
    const isFlag = key.startsWith('-');
    const collection = this.after('collection', at);
    if (collection) {
      const start = at + collection[0].length;
      const { text } = withoutComments(part(this.rest, start, this.closing(start)));
      return { assignment: readPairs(rewritten(part(this.rest, start), text)), end: start + text.length };
    }
    const member = this.after('member', at);
    if (member) {
      return {
        assignment: { entries: [entryAt(this.source.lineAt(at), member[1]!, member[2]!)] },
        end: at + member[0].length,
      };
    }
    const source =
      this.after('namedValue', at, this.rest) || /^["']?[,:]/.test(this.source.text.slice(at, at + 2))
        ? this.rest
        : this.source;
    const lead =
      this.after('joined', at) ??
      this.after('namedValue', at, source) ??
      (isFlag ? this.after('nextArgument', at, source) : null) ??
      this.after('assigned', at) ??
      (isFlag || /^[A-Z_]+$/.test(key) ? this.after('spaced', at) : null);
    if (!lead) return null;
    const start = at + lead[0].length;
    const { value, end } = (lead[0] === '=' && this.quotedArgument(at - key.length, start)) || readWord(source, start);
    // A variable named for gates may hold the whole flag.
    if (/^-|^feature.gates=/.test(value.text)) return null;
    const assignment = readList(value, isFlag && (lead[0] === '=' || /^[A-Z]+[a-z]+[A-Z]\w*$/.test(value.text)));
    if (/^-feature/.test(key) && !/[\ue020-\ue07e]/.test(this.source.text[at - key.length - 1] ?? '')) {
      assignment.fault = ONE_DASH;
    }
    return { assignment, end };
  }

  /** In `'--feature-gates=A=true, B=false'` the quotes hold one argument, spaces and all. */
  private quotedArgument(keyAt: number, start: number): { value: Excerpt; end: number } | null {
    const quote = /(?<![^\s[,(])["']$/.exec(this.source.text.slice(Math.max(0, keyAt - 2), keyAt))?.[0];
    const end = quote ? this.source.text.indexOf(quote, start) : -1;
    const value = part(this.source, start, end);
    return end > start && !/\s[-$\ue020-\ue07e]|[\\@"']|[=,]$/.test(value.text) ? { value, end } : null;
  }

  private closing(start: number): number {
    const length = this.rest.text.slice(start, start + LONGEST_COLLECTION).search(/[\]}]/);
    return start + (length < 0 ? LONGEST_COLLECTION : length);
  }
}
