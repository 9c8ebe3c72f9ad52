import { pick } from 'es-toolkit';
import { formerSelves, lineOf, withRequired } from '../feature';
import type { Gate } from '../model';
import { withDependents, type SwitchGate } from './gate-switch';

/** All that a browser needs to answer for the gate in any release: the gate first, then those that bear on it. */
export function relatedGates(gate: Gate, gates: Gate[]): SwitchGate[] {
  const selves = [...lineOf(gate, gates), ...formerSelves(gate, gates)];
  const tied = selves.flatMap((one) =>
    one.cells.flatMap(({ release, default: on, locked }) => [
      ...withRequired(one, release, gates),
      ...(on && !locked ? withDependents(one, release, gates) : []),
    ]),
  );
  return [...new Set([...selves, ...tied])].map((one) => ({
    ...pick(one, ['name', 'scope', 'cells', 'patchDifferences', 'prerequisites', 'removedIn', 'fate', 'feature']),
    ...pick(one, ['components', 'componentsReason', 'componentDifferences']),
  }));
}
