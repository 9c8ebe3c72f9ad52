import { uniq } from 'es-toolkit';
import { inSpan } from '@/lib/lifecycle/api';
import { apiVersionsFor, gatesOfField, type FieldData } from '@/lib/lifecycle/fields';
import type { Gate, Prerequisite } from '@/lib/lifecycle/model';
import { cellAt } from '@/lib/lifecycle/state';
import type { Authored } from '../authored';

type Subject = Omit<Gate, 'prerequisites'>;

/** Adds what each gate needs in each of its releases, beyond the gates that the release declares. */
export function withPrerequisites(gates: Subject[], rows: Authored['prerequisites'], api: FieldData): Gate[] {
  const named = new Map(gates.map((gate) => [gate.name, gate]));
  const cellOf = (name: string, release: string) => cellAt(named.get(name) ?? { cells: [] }, release);
  const rowsOf = (name: string, release: string) => rows.filter((row) => row.gate === name && inSpan(row, release));
  const neededBy = (name: string, release: string) => rowsOf(name, release).flatMap((row) => row.gates);
  const wholeKinds = api.fields
    .filter(({ path }) => path === '')
    .map((field) => ({ field, gates: gatesOfField(field) }));

  /** A kind that also needs a gate built on this one is that gate's, and this one works without it. */
  function apiVersionsOfKinds(name: string, release: string): string[] {
    const buildsOnIt = (other: string) =>
      [...(cellOf(other, release)?.requires ?? []), ...neededBy(other, release)].includes(name);
    const fields = wholeKinds
      .filter((kind) => kind.gates.includes(name) && !kind.gates.some(buildsOnIt))
      .map(({ field }) => field);
    return fields.length > 0 && inSpan({ from: api.from }, release)
      ? apiVersionsFor({ ...api, fields }, name, release)
      : [];
  }

  function prerequisitesIn(gate: string, release: string): Prerequisite[] {
    const needed = neededBy(gate, release).filter((name) => cellOf(name, release));
    const apiVersions = [
      ...rowsOf(gate, release).flatMap((row) => row.apiVersions),
      ...apiVersionsOfKinds(gate, release),
    ];
    return [
      ...uniq(needed).map((name) => ({ release, kind: 'gate' as const, name })),
      ...uniq(apiVersions).map((name) => ({ release, kind: 'api-version' as const, name })),
    ];
  }

  return gates.map((gate) => ({
    ...gate,
    prerequisites: gate.cells.flatMap(({ release }) => prerequisitesIn(gate.name, release)),
  }));
}
