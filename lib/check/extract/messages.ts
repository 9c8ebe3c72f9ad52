import { entriesOf, entryAt } from './entries';
import type { Entry } from './model';
import { part, type Excerpt } from './excerpt';
import { readPairs } from './values';

/** What one of a component's messages says that it was given. */
export interface Message {
  start: number;
  end: number;
  entries: Entry[];
  /** Another flag, by name. */
  flag?: { name: string; value: Excerpt };
  /** A line of the list of flags that a component prints as it starts. */
  dumped?: boolean;
  /** A map of gates, which other projects print in the same words. */
  loose?: boolean;
}

type Said = Omit<Message, 'start' | 'end'>;
type Form = [pattern: RegExp, read: (...groups: Excerpt[]) => Said];

const one = (name: Excerpt, value: string | null): Entry => entryAt(name, 0, name.text, value);
const nameOnly = (name: Excerpt, end?: Excerpt): Said => ({
  entries: [{ ...one(name, ''), nameOnly: true, cutOff: Boolean(end?.text) }],
});
const setting = (name: Excerpt, value: Excerpt): Said => ({ entries: [one(name, value.text)] });

/** From 1.31 the dump writes each gate's component before it, which is empty where none was given. */
function dumpedFlag(name: Excerpt, value: Excerpt): Said {
  if (name.text !== 'feature-gates') {
    const inner = /^\[.*\]$/.test(value.text) ? part(value, 1, -1) : value;
    return { entries: [], dumped: true, flag: inner.text ? { name: name.text, value: inner } : undefined };
  }
  return {
    entries: entriesOf(value).map((entry) => ({ ...entry, name: entry.name.replace(/^(kube)?:/, '') })),
    dumped: true,
  };
}

const dependency = (name: Excerpt, required: Excerpt): Said => ({
  entries: [
    one(name, 'true'),
    ...Array.from(required.text.matchAll(/\w+/g), (off) => entryAt(required, off.index, off[0], 'false')),
  ],
});

/** Quotes may be escaped several times over, in a structured log inside a JSON line. */
const FORMS: Form[] = [
  [
    /FLAG: --(feature-gates|(?:emulated|min-compatibility)-version|runtime-config|config(?:-dir)?)=\\*"([^"\\]*)\\*"/dg,
    dumpedFlag,
  ],
  [
    /invalid argument \\*"([^"\\]+)\\*" for \\*"?--feature-gates\b(?:\\*" flag|=\S*):[^"\n]*/dg,
    (list) => ({ entries: entriesOf(list) }),
  ],
  [/unrecognized\s+feature(?:\s+gate|-gate key):\s*\\*"?(?:kube:)?(\w+)(>|…|\.\.\.|)/dg, nameOnly],
  [/\b([A-Z]\w{0,99}) is not a valid feature name/dg, nameOnly],
  [
    /cannot set feature gate (\w+) to (true|false), feature is PreAlpha at emulated version (\d+\.\d+)/dg,
    (name, value, version) => ({ ...setting(name, value), flag: { name: 'emulated-version', value: version } }),
  ],
  [/cannot\s+set\s+feature\s+gate\s+(\w+)\s+to\s+(true|false)/dg, setting],
  [/\b([A-Z]\w{0,99})\s+is\s+enabled,[\sa-z]{1,200}are\s+disabled:\s+\[([\w\s,]*)\]/dg, dependency],
  [/invalid value of ([A-Z]\w*)=([^,\n]{0,99}), err: strconv/dg, setting],
  [/missing bool value for ([A-Z]\w*)/dg, (name) => ({ entries: [one(name, null)] })],
  [/[Ss]etting (?:GA|deprecated) feature gate (\w+)=(true|false)/dg, setting],
  [
    /[Ss]etting (?:GA|deprecated) feature gate\.[^\n]{0,99}?feature\\*"?[=:]\\*"(\w+)\\*"[ ,]\\*"?value\\*"?[=:](true|false)/dg,
    setting,
  ],
  [
    /(?:feature gates: &?\{map\[|[Ff]eatureGates[:=] ?(?:\\*")?&?\{?map\[(?:string\]bool\{)?)([^[\]{}\n]*)[\]}]/dg,
    (map) => ({ entries: readPairs(map).entries.map((entry) => ({ ...entry, type: undefined })), loose: true }),
  ],
];

export const MESSAGE =
  /FLAG: --|unrecognized\s+feature|valid feature name|cannot\s+set\s+feature\s+gate|is\s+enabled,\s+but\s+depends|invalid value of [A-Z]|missing bool value|etting (?:GA|deprecated) feature gate|feature gates: &?\{|eatureGates[:=].{0,4}map\[|for \\*"?--feature-gates/;

/** The messages in one entry of a log, none overlapping another. */
export function messagesIn(line: Excerpt): Message[] {
  const messages: Message[] = [];
  for (const [pattern, read] of FORMS) {
    const earlier = [...messages];
    for (const { indices } of line.text.matchAll(pattern)) {
      const [[start, end], ...groups] = indices as unknown as [[number, number], ...[number, number][]];
      if (earlier.some((other) => start < other.end && end > other.start)) continue;
      messages.push({ start, end, ...read(...groups.map((range) => part(line, ...range))) });
    }
  }
  return messages.sort((a, b) => a.start - b.start);
}
