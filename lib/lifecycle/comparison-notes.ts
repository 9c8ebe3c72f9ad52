import type { Comparison, Difference } from './comparison';
import type { Note, Release } from './model';
import { notesThatMade } from './notes';
import { wayBetween } from './way';

/** For each step of a difference: the release that made the change, and its notes. A downgrade's step undoes them. */
export function notesOfSteps(
  { gate, steps }: Difference,
  { from, to, downgrade }: Comparison,
  catalog: { releases: Release[]; notesOf: (gate: string) => Note[] },
): { release: string; notes: Note[] }[] {
  const way = wayBetween(catalog.releases, from, to);
  return steps.map((step) => {
    const arrival = way.findLastIndex(({ version }) => version === step.release);
    const [left, reached] = [way[arrival - 1]!, way[arrival]!];
    const newer = downgrade ? left : reached;
    const release = left.minor === reached.minor ? newer.observed! : newer.minor;
    return { release, notes: notesThatMade({ ...step, release }, catalog.notesOf(gate.name)) };
  });
}
