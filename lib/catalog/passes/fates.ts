import type { Fate, Gate, State } from '@/lib/lifecycle/model';
import { lastRun } from '@/lib/lifecycle/state';
import type { Authored } from '../authored';

function fateOfLastState({ stage, default: on, locked }: State): Fate['kind'] {
  if ((stage !== 'ga' && !locked) || on === null) return 'unknown';
  return on ? 'always-on' : 'always-off';
}

export function assignFates(
  gates: Omit<Gate, 'fate' | 'prerequisites'>[],
  rows: Authored['fates'],
): Omit<Gate, 'prerequisites'>[] {
  const rowOf = new Map(rows.map((row) => [row.gate, row]));
  return gates.map((gate) => {
    if (gate.removedIn === null) return { ...gate, fate: null };
    const {
      fate: kind = fateOfLastState(lastRun(gate)),
      successor = null,
      setting = null,
      reason = null,
    } = rowOf.get(gate.name) ?? {};
    const needsConfig = kind === 'always-on' && gate.feature?.config?.some((need) => need.kind !== 'other' && !need.to);
    return { ...gate, fate: { kind, successor, setting, reason, ...(needsConfig && { needsConfig }) } };
  });
}
