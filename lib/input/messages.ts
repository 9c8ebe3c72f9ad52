import type { Entry } from './collector';
import type { Excerpt } from './excerpt';
import { pairsIn } from './mentions';
import type { Component, SettingKind } from './model';

/** What one of a component's messages says that it was given. */
export interface Message {
  entries?: Entry[];
  flag?: { name: Excerpt; value: Excerpt };
  /** A line of the list of flags that a component prints as it starts. */
  dumped?: boolean;
  /** Other programs print the same words. */
  loose?: boolean;
  /** Only this component prints it. */
  writer?: Component;
}

const entry = (kind: SettingKind, name: Excerpt, value: string | null, more?: Partial<Entry>): Entry => ({
  kind,
  name: name.text,
  value,
  range: name.range(),
  removal: 'It is in a message.',
  ...more,
});
const gate = (name: Excerpt, value: Excerpt): Message => ({ entries: [entry('gate', name, value.text)] });
const nameOnly = (name: Excerpt, end?: Excerpt): Message => ({
  entries: [entry('gate', name, '', { nameOnly: true, cutOff: Boolean(end?.text) })],
});
const flag = (name: Excerpt, end?: Excerpt): Message => ({
  entries: [entry('flag', name, null, { nameOnly: true, cutOff: Boolean(end?.text) })],
});

/** A quote, which may be escaped several times over in a structured log inside a JSON line. */
const form = (pattern: string) =>
  new RegExp(pattern.replaceAll('"', String.raw`\\*"`).replaceAll('~', '[^"\\\\]'), 'dg');
const { raw } = String;

const FORMS: [pattern: RegExp, read: (...groups: Excerpt[]) => Message][] = [
  [
    // The dump has every flag, given or not, so only those that are empty by default tell anything.
    form(
      raw`FLAG: --(feature-gates|(?:emulated|min-compatibility)-version|runtime-config|enable-admission-plugins|config(?:-dir)?)="\[?(~*?)\]?"`,
    ),
    // From 1.31 it writes each gate's component before it, which is empty where none was given.
    (name, value) => ({ dumped: true, flag: { name, value: value.replace(/(?<=^|,)(?:kube)?:/g, () => '') } }),
  ],
  [
    form(raw`invalid argument "(~+)" for (?:")?--(feature-gates)\b(?:" flag|=\S*):~*`),
    (value, name) => ({ flag: { name, value } }),
  ],
  [form(raw`unrecognized\s+feature(?:\s+gate|-gate key):\s*(?:")?(?:kube:)?(\w+)(>|…|\.\.\.|)`), nameOnly],
  [form(raw`\b([A-Z]\w{0,99}) is not a valid feature name`), nameOnly],
  [
    form(raw`cannot set feature gate (\w+) to (true|false), feature is PreAlpha at (emulated version) (\d+\.\d+)`),
    (name, on, words, value) => ({ ...gate(name, on), flag: { name: words.rewritten('emulated-version'), value } }),
  ],
  [form(raw`cannot\s+set\s+feature\s+gate\s+(\w+)\s+to\s+(true|false)`), gate],
  [
    form(raw`\b([A-Z]\w{0,99})\s+is\s+enabled,[\sa-z]{1,200}are\s+disabled:\s+\[([\w\s,]*)\]`),
    (name, off) => ({
      entries: [entry('gate', name, 'true'), ...Array.from(off.matches(/\w+/g), (one) => entry('gate', one, 'false'))],
    }),
  ],
  [form(raw`invalid value of ([A-Z]\w*)=([^,\s]{0,99})[^,\n]{0,999}, err: strconv`), gate],
  [form(raw`missing bool value for ([A-Z]\w*)`), (name) => ({ entries: [entry('gate', name, null)] })],
  [form(raw`[Ss]etting (?:GA|deprecated) feature gate (\w+)=(true|false)`), gate],
  [
    form(
      raw`[Ss]etting (?:GA|deprecated) feature gate\..{0,99}?feature(?:")?[=:]"(\w+)"[ ,](?:")?value(?:")?[=:](true|false)`,
    ),
    gate,
  ],
  [
    form(raw`(?:feature gates: &?\{map|[Ff]eatureGates[:=] ?(?:")?&?\{?map(?:\[string\]bool)?)([[{][^[\]{}\n]*)[\]}]`),
    (map) => ({ entries: pairsIn(map, 0).map((pair) => ({ ...pair, mention: false })), loose: true }),
  ],
  [form(raw`unknown\s+flag:\s+--([\w-]+)(>|…|\.\.\.|)`), flag],
  [form(raw`Flag --([\w-]+) has been deprecated`), flag],
  [
    form(raw`(?:admission-plugins plugin "(?=\w+" is unknown)|unknown admission plugin: )(\w+)`),
    (name) => ({ entries: [entry('admission-plugin', name, 'enabled')], writer: 'kube-apiserver' }),
  ],
  [
    form(raw`group version ([\w./-]+) that has not been registered`),
    (name) => ({ entries: [entry('runtime-config', name, 'true')], writer: 'kube-apiserver' }),
  ],
  [
    form(raw`\b[A-Z]\w{0,30}Plugin "(\w+)" does not exist`),
    (name) => ({ entries: [entry('scheduler-plugin', name, 'enabled')], writer: 'kube-scheduler' }),
  ],
  [
    form(raw`no kind "(KubeSchedulerConfiguration)" is registered for version "([\w./]+)"`),
    (kind, name) => ({ entries: [entry('config-version', name, kind.text)], writer: 'kube-scheduler' }),
  ],
  [
    form(raw`uses an? (?:old|deprecated) API spec: "(kubeadm[\w./]+)"`),
    (name) => ({ entries: [entry('config-version', name, 'ClusterConfiguration')], writer: 'kubeadm' }),
  ],
];

export const MESSAGE =
  /FLAG: --|unrecognized\s+feature|valid feature name|cannot\s+set\s+feature\s+gate|is\s+enabled,\s+but\s+depends|invalid value of [A-Z]|missing bool value|etting (?:GA|deprecated) feature gate|feature gates: &?\{|eatureGates[:=].{0,4}map\[|for \\*"?--feature-gates|unknown\s+flag:|Flag --|admission.plugin(?::|s plugin)|not been registered|Plugin \\*"|is registered for version|API spec:/;

/** The messages in one entry of a log, each with the indexes that it spans. None overlaps another. */
export function messagesIn(line: Excerpt): (Message & { from: number; to: number })[] {
  const messages: ReturnType<typeof messagesIn> = [];
  const taken = new Uint8Array(line.text.length);
  for (const [pattern, read] of FORMS) {
    for (const { indices } of line.text.matchAll(pattern)) {
      const [[from, to], ...groups] = indices as unknown as [[number, number], ...[number, number][]];
      if (taken.subarray(from, to).includes(1)) continue;
      taken.fill(1, from, to);
      messages.push({ from, to, ...read(...groups.map((range) => line.slice(...range))) });
    }
  }
  return messages.sort((a, b) => a.from - b.from);
}
