import { uniqBy } from 'es-toolkit';
import { inSpan } from '@/lib/lifecycle/api';
import type { Gate, Prerequisite } from '@/lib/lifecycle/model';
import { cellAt } from '@/lib/lifecycle/state';
import type { Authored } from '../authored';

type Subject = Pick<Gate, 'name' | 'cells'>;

/** Adds what each gate needs in each of its releases, beyond the gates that the release declares. */
export function withPrerequisites<T extends Subject>(gates: T[], rows: Authored['prerequisites']) {
  const isIn = (name: string, release: string) => gates.some((gate) => gate.name === name && cellAt(gate, release));

  function prerequisitesIn(gate: Subject, release: string): Prerequisite[] {
    const own = rows.filter((row) => row.gate === gate.name && inSpan(row, release));
    const needed = own.flatMap((row) => row.gates).filter((name) => isIn(name, release));
    const apiVersions = own.flatMap((row) => row.apiVersions);
    const all = [
      ...needed.map((name) => ({ release, kind: 'gate' as const, name })),
      ...apiVersions.map((name) => ({ release, kind: 'api-version' as const, name })),
    ];
    return uniqBy(all, ({ name }) => name);
  }

  return gates.map((gate) => ({
    ...gate,
    prerequisites: gate.cells.flatMap(({ release }) => prerequisitesIn(gate, release)),
  }));
}
