import { groupBy } from 'es-toolkit';
import type { Process } from '@/lib/input/model';
import { prerequisitesAt } from '@/lib/lifecycle/state';
import { listed } from '@/lib/text/wording';
import type { KnownGate } from '../facts';
import { booleanOf, type GateSubject } from '../gate-list';
import { judgement } from '../judgement';
import type { Judgement, Program, Rule } from '../model';
import { isUnexpanded } from './shared';

type RuntimeConfig = Map<string, boolean>;

/** Null unless the whole `--runtime-config` of the API server that the gates reach is in the input. */
export const runtimeConfigOf = ({ apis }: Process): RuntimeConfig | null =>
  !apis || apis.some(isUnexpanded) ? null : new Map(apis.map(({ name, value }) => [name, booleanOf(value) ?? true]));

/** The version's own key, or one of its resources', decides before `api/alpha` or `api/beta`, and those before `api/all`. */
function isServed(apiVersion: string, config: RuntimeConfig): boolean {
  if ([...config].some(([key, on]) => on && key.startsWith(`${apiVersion}/`))) return true;
  const stage = /alpha\d+$/.test(apiVersion) ? 'api/alpha' : 'api/beta';
  return config.get(apiVersion) ?? config.get(stage) ?? config.get('api/all') ?? false;
}

/** The versions that a gate needs, of the API groups that have none served. */
export function unservedBy({ emulated, target }: Program, gate: KnownGate, config: RuntimeConfig): string[] {
  const needed = prerequisitesAt(gate, 'api-version', (emulated ?? target).minor);
  return Object.values(groupBy(needed, (version) => version.split('/')[0]!))
    .filter((versions) => !versions.some((version) => isServed(version, config)))
    .flat();
}

export function unservedJudgement(program: Program, process: Process, name: string): Judgement | null {
  const [gate, config] = [program.index.gate('kubernetes', name), runtimeConfigOf(process)];
  const missing = gate && config ? unservedBy(program, gate, config) : [];
  if (missing.length === 0) return null;
  return judgement(program, 'unserved', {
    gate,
    unsure: true,
    statement: `In ${(program.emulated ?? program.target).minor}, ${name} needs ${listed(missing)}, which this API server does not serve. The feature will not work, and the server may never become ready.`,
  });
}

/** A gate that an API server turns on without serving the gate's API group. */
export const unserved: Rule<GateSubject> = ({ program, name, on }, { receiver }) =>
  on ? unservedJudgement(program, receiver, name) : null;
