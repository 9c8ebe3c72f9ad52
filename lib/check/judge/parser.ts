import { compareVersions } from '@/lib/lifecycle/version';
import { holdsVariable } from '../extract/templates';
import { isYamlTrue } from '../extract/values';
import type { Assignment, Entry, Receiver } from '../model';
import { SWITCHES } from './switches';

/**
 * How a program reads repeated flags:
 * - `each`: validates every flag on its own (the control plane up to 1.30);
 * - `prefixed`: joins them, takes `kube:` prefixes and validates once (the control plane from 1.31);
 * - `merged`: merges them and validates once (kubelet and kube-proxy);
 * - `last`: keeps only the last (kubeadm).
 */
export type Dialect = 'each' | 'prefixed' | 'merged' | 'last';

export const PREFIXES_SINCE = '1.31';

export function dialectOf({ component }: Receiver, minor: string): Dialect {
  if (component === 'kubeadm') return 'last';
  if (component === 'kubelet' || component === 'kube-proxy') return 'merged';
  return compareVersions(minor, PREFIXES_SINCE) >= 0 ? 'prefixed' : 'each';
}

export interface Fault {
  statement: string;
  fix: string;
}

/** An entry as the program reads it. */
export interface Setting {
  entry: Entry;
  /** Without a prefix that the program understands. */
  name: string;
  /** Null where the value is no boolean. */
  on: boolean | null;
  /** Refused before the name is looked at. */
  syntaxFault?: Fault;
  valueFault?: Fault;
  overriddenBy?: Entry;
  /** Whether a lock is checked against this value, and whether the program sees the entry at all. */
  reach: 'validated' | 'parsed' | 'dropped';
}

const TRUE = /^(1|t|T|true|True|TRUE)$/;
const FALSE = /^(0|f|F|false|False|FALSE)$/;

function valueFaultOf({ name, value }: Entry): Fault {
  if (!value) return { statement: `${name} has no value.`, fix: `Write ${name}=true or ${name}=false.` };
  const statement = `The value of ${name} is not a boolean.`;
  if (/^["'].*["']$/.test(value)) return { statement, fix: 'Remove the quotes: no shell takes them off here.' };
  return { statement, fix: /[\s;]\w+=/.test(value) ? 'Separate the gates with commas.' : 'Write true or false.' };
}

function readValue(entry: Entry, { typed }: Receiver): Pick<Setting, 'on' | 'valueFault'> {
  const value = entry.value ?? '';
  if (entry.fault) return { on: null, valueFault: entry.fault };
  if (entry.type === 'boolean') return { on: isYamlTrue(value) };
  if (entry.type && typed) {
    const fix = 'Write true or false, without quotes.';
    return {
      on: null,
      valueFault: { statement: `This config takes only booleans, and the value of ${entry.name} is not one.`, fix },
    };
  }
  return TRUE.test(value) || FALSE.test(value)
    ? { on: TRUE.test(value) }
    : { on: null, valueFault: valueFaultOf(entry) };
}

const isBlank = ({ name, value }: Entry): boolean => name === '' && value === null;

function splitPrefix(entry: Entry, dialect: Dialect): [prefix: string, name: string] {
  const colon = dialect === 'prefixed' && !entry.type && !holdsVariable(entry.name) ? entry.name.indexOf(':') : -1;
  return colon < 0 ? ['', entry.name] : [entry.name.slice(0, colon).trim(), entry.name.slice(colon + 1).trim()];
}

const MIXED: Fault = {
  statement: 'Gates with the kube: prefix cannot be mixed with gates, or spaces between commas, without it.',
  fix: 'Remove the prefix, or give it to every gate.',
};

function readEntry(entry: Entry, receiver: Receiver, dialect: Dialect, mixed: boolean): Setting | null {
  const [prefix, name] = splitPrefix(entry, dialect);
  const setting: Setting = { entry, name, reach: 'parsed', ...readValue({ ...entry, name }, receiver) };
  if (prefix !== '' && prefix !== 'kube') {
    const fix = entry.value === null ? `Write ${prefix}=${name || 'true'}.` : 'Remove the prefix; only kube: is known.';
    return {
      ...setting,
      name: entry.name,
      syntaxFault: { statement: `${prefix}: is read as a component prefix.`, fix },
    };
  }
  if (isBlank({ ...entry, name })) {
    if (dialect === 'prefixed') return prefix && mixed ? { ...setting, name: entry.name, syntaxFault: MIXED } : null;
    return {
      ...setting,
      syntaxFault: { statement: 'A space stands where a gate should.', fix: 'Remove the stray comma or space.' },
    };
  }
  return prefix && mixed ? { ...setting, valueFault: setting.valueFault ?? MIXED } : setting;
}

function faultOf({ entries, fault, loose }: Assignment, { typed }: Receiver): Fault | undefined {
  if (fault) return { statement: fault, fix: 'Write --feature-gates=…' };
  if (!typed || loose || entries[0]!.type) return;
  return { statement: 'In this config, featureGates is a map.', fix: 'Give each gate a line of the form Name: true.' };
}

/** Where each flag is applied in turn, a switch sets its gates at once, and leaves none for a later flag's to set. */
function keepFirstFlag(flags: Setting[][], name: string): void {
  const own = flags.map((flag) => flag.filter((setting) => setting.name === name)).filter(({ length }) => length > 0);
  const winner = own[0]?.at(-1);
  for (const setting of own.flat()) setting.overriddenBy = setting === winner ? undefined : winner!.entry;
}

/** Reads the flags of one process as its parser does, and marks the settings that a later one overrides. */
export function parseAssignments(assignments: Assignment[], receiver: Receiver, dialect: Dialect): Setting[] {
  const mixed = assignments.some(({ entries }) =>
    entries.some((entry) => splitPrefix(entry, dialect)[0] === '' && !holdsVariable(entry.name)),
  );
  const flags = assignments.map((assignment) =>
    assignment.entries.flatMap((entry) => {
      const syntaxFault = faultOf(assignment, receiver);
      const setting = readEntry(entry, receiver, dialect, mixed);
      return setting && syntaxFault ? { ...setting, syntaxFault } : (setting ?? []);
    }),
  );

  const winners = new Map<string, Entry>();
  const lastFlag = assignments.at(-1)?.entries[0];
  for (const flag of flags.toReversed()) {
    const later = new Set<string>();
    for (const setting of flag.toReversed()) {
      const dropped = dialect === 'last' && flag !== flags.at(-1) && !setting.entry.type;
      setting.overriddenBy = dropped ? lastFlag : winners.get(setting.name);
      if (dropped) setting.reach = 'dropped';
      else if (dialect === 'each' ? !later.has(setting.name) : !setting.overriddenBy) setting.reach = 'validated';
      later.add(setting.name);
      if (!setting.overriddenBy) winners.set(setting.name, setting.entry);
    }
  }
  if (dialect === 'each') for (const { name } of SWITCHES) keepFirstFlag(flags, name);
  return flags.flat();
}
