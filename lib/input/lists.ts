import type { Collector, Entry } from './collector';
import type { Excerpt } from './excerpt';
import { LIMITS } from './limits';
import type { Fault, Sequence, SettingKind } from './model';
import { isNameList } from './names';
import { IN_VARIABLE, type Scope } from './scope';
import { holdsVariable, maskVariables, withDefaults, withoutControls } from './templates';
import type { Removal } from './tree';
import { sequenceOf } from './words';

/** The flags whose values are lists of settings. */
const LISTS = new Map<string, { kind: SettingKind; value?: string }>([
  ['feature-gates', { kind: 'gate' }],
  ['runtime-config', { kind: 'runtime-config' }],
  ['enable-admission-plugins', { kind: 'admission-plugin', value: 'enabled' }],
  ['admission-control', { kind: 'admission-plugin', value: 'enabled' }],
  ['disable-admission-plugins', { kind: 'admission-plugin', value: 'disabled' }],
]);

export const listIn = (flag: string) => LISTS.get(flag);

const SWALLOWED: Fault = {
  statement: 'Another flag stands inside its value, so the component takes the two for one.',
  fix: 'Make each flag an argument of its own.',
};
const IN_EXPRESSION = 'It stands in an expression, which may not yield it.';
/** Where a mistyped list runs into another flag. What follows may be secret, and is never read. */
const ANOTHER_FLAG = /(?<!\w)\s*--|--(?=[a-z])|[\s;,]+-[a-z]\b|\s+-[a-z]|[\s;]+(?!true|false)[a-z][\w.-]*=/;

/** Splits a flag's value as the binary does. A piece of only spaces is kept, since some parsers refuse it. */
function split(flag: string, written: Excerpt, emptied: Sequence['emptied']): Entry[] {
  const { kind, value: fixed } = LISTS.get(flag)!;
  const source = withDefaults(written);
  const masked = maskVariables(source.text);
  const cut = masked.search(ANOTHER_FLAG);
  const text = cut < 0 ? masked : masked.slice(0, cut);
  const sequence: Sequence = { separator: 'comma', items: [], emptied };
  const obstacle = source !== written ? IN_VARIABLE : cut >= 0 ? SWALLOWED.statement : null;
  const entries: Entry[] = [];
  for (const { 0: whole, index } of text.matchAll(kind === 'gate' && isNameList(text) ? /\w+/g : /[^,]+/g)) {
    const piece = withoutControls(source.slice(index, index + whole.length)).trim();
    if (!piece.text && (whole.trim() || obstacle || kind !== 'gate')) continue;
    const equals = maskVariables(piece.text).indexOf('=');
    const range = piece.range();
    entries.push({
      kind,
      name: equals < 0 ? piece.text : piece.text.slice(0, equals).trim(),
      value: fixed ?? (equals < 0 ? null : piece.text.slice(equals + 1).trim()),
      range,
      removal: obstacle ?? [{ sequence, index: sequence.items.push(range) - 1 }],
    });
    if (entries.length > LIMITS.settings) break;
  }
  if (cut < 0) return entries;
  const last = entries.pop() ?? { kind, name: `--${flag}`, value: null, range: source.range(), removal: obstacle! };
  return [
    ...entries,
    holdsVariable(last.name) ? last : { ...last, [last.name.startsWith('--') ? 'listFault' : 'fault']: SWALLOWED },
  ];
}

/** The settings in a flag's value. An entry that is an expression is followed by those that it may yield. */
export function entriesOf(flag: string, source: Excerpt, emptied: Removal, scope: Scope, found: Collector): Entry[] {
  const entries = split(flag, source, emptied);
  if (flag !== 'feature-gates') return entries;
  const sequence = sequenceOf(entries[0]?.removal);
  if (sequence && scope.layer !== undefined && scope.keys.length > 0 && typeof emptied !== 'string')
    found.ties.layers.push({ path: `${scope.layer} ${scope.keys.join('.')}`, sequence });
  return entries.flatMap((entry) => {
    const fault = entry.fault ?? (scope.running ? undefined : found.oddCharacterAt(entry.range));
    if (!holdsVariable(entry.name)) return fault ? { ...entry, fault } : entry;
    const literals = Array.from(entry.name.matchAll(/(?<=["',-])([A-Z]\w*[a-z]\w*)=(true|false)\b/g), (match) => ({
      ...entry,
      name: match[1]!,
      value: match[2]!,
      doubt: IN_EXPRESSION,
    }));
    const assigned = found.variables
      .behind(source.standingFor(entry.name))
      .flatMap(({ value, words, scope: { doubt } }) =>
        (words?.map((word) => word.value) ?? [value])
          .flatMap((list) => split(flag, list, IN_VARIABLE))
          .filter(({ name }) => /^(kube:)?[A-Z]\w*$/.test(name))
          .map((setting) => ({ ...setting, doubt, removal: IN_VARIABLE })),
      );
    if (assigned.length > 0) found.expanded.add(entry.range.start);
    return [entry, ...literals, ...assigned];
  });
}

/** An installer's own input may take `Name` or `+Name` for `Name=true`, and `-Name` for `Name=false`. */
export const withBareNames = (entries: Entry[]): Entry[] =>
  entries.some(({ value }) => value !== null)
    ? entries
    : entries.map((entry) => {
        const [, sign, name] = /^([+-]?)(\w+)$/.exec(entry.name) ?? [];
        return name && entry.kind === 'gate' ? { ...entry, name, value: String(sign !== '-') } : entry;
      });

export interface Flag {
  /** As written, with or without its dashes. */
  name: Excerpt;
  value: Excerpt | null;
  removal: Removal;
  fault?: Fault;
}

export const flagName = (written: string): string => written.replace(/^-+/, '').replaceAll('_', '-');

/** Takes one flag of a component, and the settings in its value. */
export function addFlag({ name: written, value, removal, fault }: Flag, scope: Scope, found: Collector): void {
  const name = flagName(written.text);
  if (!/^[a-zA-Z][\w.-]*$/.test(name) || (scope.component === 'kubeadm' && name !== 'feature-gates')) return;
  const range = { start: written.range().start, end: (value?.text ? value : written).range().end };
  const odd = scope.running ? undefined : found.oddCharacterAt(written.range());
  const listed = value && LISTS.has(name) ? entriesOf(name, value, removal, scope, found) : [];
  const flag: Entry = { kind: 'flag', name, value: value?.text ?? null, range, removal, fault: odd ?? fault };
  if (written.text.includes('_')) flag.underscored = written.text.replace(/^-+/, '');
  const entries = listed.map((entry) => ({ ...entry, fault: odd ?? entry.fault, listFault: fault ?? entry.listFault }));
  found.add(scope, 'command', scope.component === 'kubeadm' ? entries : [flag, ...entries]);
}
