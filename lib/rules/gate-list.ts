import { groupBy } from 'es-toolkit';
import type { Fault, Process, Setting } from '@/lib/input/model';
import { holdsVariable } from '@/lib/input/templates';
import { isYamlTrue } from '@/lib/input/tree';
import { compareVersions } from '@/lib/lifecycle/version';
import type { Program, Receiver } from './model';
import { SWITCHES } from './switches';

/**
 * How a program reads repeated flags:
 * - `each`: validates every flag on its own (the control plane up to 1.30);
 * - `prefixed`: joins them, takes `kube:` prefixes and validates once (the control plane from 1.31);
 * - `merged`: merges them and validates once (kubelet and kube-proxy);
 * - `last`: keeps only the last (kubeadm).
 */
type Dialect = 'each' | 'prefixed' | 'merged' | 'last';

export const PREFIXES_SINCE = '1.31';

export function dialectOf({ component }: Process, minor: string): Dialect {
  if (component === 'kubeadm') return 'last';
  if (component === 'kubelet' || component === 'kube-proxy') return 'merged';
  return compareVersions(minor, PREFIXES_SINCE) >= 0 ? 'prefixed' : 'each';
}

/** A gate's setting as the program's parser reads it. */
export interface ReadGate {
  setting: Setting;
  /** Without a prefix that the program understands. */
  name: string;
  prefix: string;
  /** Null where the value is no boolean. */
  on: boolean | null;
  /** It has a prefix, and another gate has none. */
  mixesPrefixes: boolean;
  overriddenBy?: Setting;
  /** Whether a lock is checked against this value, and whether the program sees the entry at all. */
  reach: 'validated' | 'parsed' | 'dropped';
}

/** What the rules for gates are asked about. */
export type GateSubject = ReadGate & { program: Program };

/** Go's. */
export const booleanOf = (value: string | null): boolean | null =>
  /^(1|t|T|true|True|TRUE)$/.test(value ?? '') ? true : /^(0|f|F|false|False|FALSE)$/.test(value ?? '') ? false : null;

function valueOf({ value, type, fault }: Setting, { typed }: Process): boolean | null {
  if (fault) return null;
  if (type === 'boolean') return isYamlTrue(value ?? '');
  return type && typed ? null : booleanOf(value);
}

function splitPrefix({ name, type }: Setting, dialect: Dialect): [prefix: string, name: string] {
  const colon = dialect === 'prefixed' && !type && !holdsVariable(name) ? name.indexOf(':') : -1;
  return colon < 0 ? ['', name] : [name.slice(0, colon).trim(), name.slice(colon + 1).trim()];
}

/** Where each flag is applied in turn, a switch sets its gates at once, and leaves none for a later flag's to set. */
function keepFirstFlag(flags: ReadGate[][], name: string): void {
  const own = flags.map((flag) => flag.filter((gate) => gate.name === name)).filter(({ length }) => length > 0);
  const winner = own[0]?.at(-1);
  for (const gate of own.flat()) gate.overriddenBy = gate === winner ? undefined : winner!.setting;
}

function markOverridden(flags: ReadGate[][], dialect: Dialect): void {
  const winners = new Map<string, Setting>();
  for (const flag of flags.toReversed()) {
    const later = new Set<string>();
    for (const gate of flag.toReversed()) {
      const dropped = dialect === 'last' && flag !== flags.at(-1) && !gate.setting.type;
      gate.overriddenBy = dropped ? flags.at(-1)![0]!.setting : winners.get(gate.name);
      if (dropped) gate.reach = 'dropped';
      else if (dialect === 'each' ? !later.has(gate.name) : !gate.overriddenBy) gate.reach = 'validated';
      later.add(gate.name);
      if (!gate.overriddenBy) winners.set(gate.name, gate.setting);
    }
  }
  if (dialect === 'each') for (const { name } of SWITCHES) keepFirstFlag(flags, name);
}

/** Reads the gates of one process as its parser does, and marks those that a later one overrides. */
export function readGates(receiver: Receiver, dialect: Dialect): ReadGate[] {
  const hasBare = receiver.gates.some((one) => splitPrefix(one, dialect)[0] === '' && !holdsVariable(one.name));
  const gates = receiver.gates.flatMap((setting): ReadGate[] => {
    const [prefix, bare] = splitPrefix(setting, dialect);
    const mixesPrefixes = prefix !== '' && hasBare;
    // An entry that was cut short at a fault is not blank to the program.
    const isBlank = bare === '' && setting.value === null && !setting.fault;
    if (isBlank && dialect === 'prefixed' && (prefix === '' || (prefix === 'kube' && !hasBare))) return [];
    const name = (prefix === 'kube' || prefix === '') && bare ? bare : setting.name;
    return [{ setting, name, prefix, mixesPrefixes, on: valueOf(setting, receiver), reach: 'parsed' }];
  });
  const read = gates.filter(({ setting }) => !setting.ignored);
  markOverridden(Object.values(groupBy(read, ({ setting }) => setting.list)), dialect);
  return gates;
}

export const MIXED_PREFIXES: Fault = {
  statement: 'Gates with the kube: prefix cannot be mixed with gates, or spaces between commas, without it.',
  fix: 'Remove the prefix, or give it to every gate.',
};
