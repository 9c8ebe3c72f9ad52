import { groupBy } from 'es-toolkit';
import { prerequisitesAt } from '@/lib/lifecycle/state';
import { listed } from '@/lib/text/wording';
import { holdsVariable } from '../extract/templates';
import type { Judgement, Process } from '../model';
import { judgement, type Program } from './judgement';

/** The version's own key, or one of its resources', decides before `api/alpha` or `api/beta`, and those before `api/all`. */
function isServed(apiVersion: string, runtimeConfig: string[]): boolean {
  const pairs = runtimeConfig
    .flatMap((flag) => flag.split(','))
    .map((pair) => pair.split('=').map((part) => part.trim()));
  const values = new Map(pairs.map(([key, value]) => [key!, !/^(f|false|0)$/i.test(value ?? '')]));
  if ([...values].some(([key, on]) => on && key.startsWith(`${apiVersion}/`))) return true;
  const stage = /alpha\d+$/.test(apiVersion) ? 'api/alpha' : 'api/beta';
  return values.get(apiVersion) ?? values.get(stage) ?? values.get('api/all') ?? false;
}

/** A warning for a gate that an API server turns on without serving the gate's API group. */
export function apiVersionJudgement(program: Program, { source, flags }: Process, name: string): Judgement | null {
  const { index, component, emulated, target } = program;
  const gate = index.gate('kubernetes', name);
  const runtimeConfig = flags?.['runtime-config'] ?? [];
  // Only a command line shows that the flag is missing: an installer or a log may keep it elsewhere.
  const isShown = (source === 'command' || runtimeConfig.length > 0) && !runtimeConfig.some(holdsVariable);
  if (component !== 'kube-apiserver' || !gate || !isShown) return null;

  const { minor } = emulated ?? target;
  const groups = groupBy(prerequisitesAt(gate, 'api-version', minor), (version) => version.split('/')[0]!);
  const missing = Object.values(groups)
    .filter((versions) => !versions.some((version) => isServed(version, runtimeConfig)))
    .flat();
  if (missing.length === 0) return null;
  return judgement(program, 'dependency', {
    gate,
    unsure: true,
    statement: `In ${minor}, ${name} needs ${listed(missing)}, which this API server does not serve. The feature will not work, and the server may never become ready.`,
    fix: `Add ${missing.map((version) => `${version}=true`).join(',')} to --runtime-config once the server runs ${minor}.`,
  });
}
