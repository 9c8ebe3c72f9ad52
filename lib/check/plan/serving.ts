import { prerequisitesAt } from '@/lib/lifecycle/state';
import { listed } from '@/lib/text/wording';
import { runtimeConfigOf, unservedBy } from '@/lib/rules/gates/unserved';
import type { Program, Receiver } from '@/lib/rules/model';
import type { Change } from '../model';
import type { Advice } from './advice';
import type { Course } from './timing';

const neededBy = ({ emulated, target }: Program, gate: Course['gate']): string[] =>
  prerequisitesAt(gate, 'api-version', (emulated ?? target).minor);

/**
 * The edits to `--runtime-config` that keep a gate's API served. An API server refuses a version that it does not have
 * yet, or no longer has, so each edit goes with its move.
 */
export function servingChanges({ gate, way, on }: Course, receiver: Receiver, advice: Advice): Change[] {
  let config = runtimeConfigOf(receiver);
  if (!on || !config) return [];
  const changes: Change[] = [];
  // Without a running release, only the move to the target counts.
  for (const [stop, program] of [...way.entries()].slice(advice.knowsRunning ? 0 : -1)) {
    const missing = unservedBy(program, gate, config);
    if (missing.length === 0) continue;
    const before = way.slice(0, stop).map((earlier) => neededBy(earlier, gate));
    const inUse = program.index.gates.flatMap((other) => neededBy(program, other));
    const stale = [...new Set(before.flat())].filter((version) => config!.get(version) && !inUse.includes(version));
    config = new Map([...config].filter(([version]) => !stale.includes(version)));
    for (const version of missing) config.set(version, true);

    const isNew = stop > 0 && !missing.every((version) => before.at(-1)!.includes(version));
    const edit = [
      `Add ${missing.map((version) => `${version}=true`).join(',')} to --runtime-config`,
      ...(stale.length > 0 ? [`take out ${listed(stale)}, which may stop the server`] : []),
    ];
    const message = advice.correct(way, isNew ? stop : 0, `${edit.join(', and ')}.`);
    changes.push({ action: 'set', stop, when: 'on-arrival', edits: {}, message, unserves: stale });
  }
  return changes;
}
