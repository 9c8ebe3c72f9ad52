import { groupBy } from 'es-toolkit';
import { prerequisitesAt } from '@/lib/lifecycle/state';
import { listed } from '@/lib/text/wording';
import { holdsVariable } from '../extract/templates';
import type { Judgement, Process } from '../model';
import type { KnownGate } from '../rules';
import { judgement, type Program } from './judgement';

type RuntimeConfig = Map<string, boolean>;

/** Null unless the process is an API server whose whole `--runtime-config` is in the input. */
export function runtimeConfigOf({ receiver, source, flags }: Process): RuntimeConfig | null {
  const given = flags?.['runtime-config'] ?? [];
  // Only a command line shows that the flag is missing: an installer or a log may keep it elsewhere.
  const isShown = (source === 'command' || given.length > 0) && !given.some(holdsVariable);
  if (receiver.component !== 'kube-apiserver' || !isShown) return null;
  const pairs = given.flatMap((flag) => flag.split(',')).map((pair) => pair.split('=').map((part) => part.trim()));
  return new Map(pairs.map(([key, value]) => [key!, !/^(f|false|0)$/i.test(value ?? '')]));
}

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

/** A warning for a gate that an API server turns on without serving the gate's API group. */
export function apiVersionJudgement(program: Program, process: Process, name: string): Judgement | null {
  const [gate, config] = [program.index.gate('kubernetes', name), runtimeConfigOf(process)];
  const missing = gate && config ? unservedBy(program, gate, config) : [];
  if (missing.length === 0) return null;
  return judgement(program, 'dependency', {
    gate,
    unsure: true,
    statement: `In ${(program.emulated ?? program.target).minor}, ${name} needs ${listed(missing)}, which this API server does not serve. The feature will not work, and the server may never become ready.`,
  });
}
