import { sortBy } from 'es-toolkit';
import { z } from 'zod';
import { digest } from '@/lib/catalog/notes/listings';
import { stepsOf, type ChangeKind, type Step } from '@/lib/lifecycle/changes';
import type { Catalog, Note, NoteLink } from '@/lib/lifecycle/model';
import { compareVersions } from '@/lib/lifecycle/version';

/** A model's verdict on one link. A link whose `made` has changed needs a new one. */
export const labelSchema = z.object({
  note: z.string(),
  gate: z.string(),
  made: z.boolean(),
  right: z.boolean(),
  why: z.string().optional(),
});
export type Label = z.infer<typeof labelSchema>;

export interface SampledLink {
  note: Note;
  link: NoteLink;
  label: Label | undefined;
}

const COUNTED: ChangeKind[] = ['promoted', 'demoted', 'deprecated', 'removed'];
const officialNotes = ({ notes }: Pick<Catalog, 'notes'>) => notes.filter(({ article }) => article === null);

/** These have no final notes to trace their steps to. */
export const provisionalReleases = ({ releases }: Pick<Catalog, 'releases'>): string[] =>
  releases.filter(({ basis }) => basis === 'provisional').map(({ version }) => version);

/** The components' stage changes and removals from a release on, and those of them that no official note made. */
export function coverage(catalog: Pick<Catalog, 'gates' | 'notes'>, from: string): { steps: Step[]; untraced: Step[] } {
  const made = new Set(
    officialNotes(catalog).flatMap(({ release, links }) =>
      links.filter((link) => link.made).map(({ gate }) => `${gate} ${release}`),
    ),
  );
  const steps = catalog.gates
    .filter(({ scope }) => scope === 'kubernetes')
    .flatMap((gate) => stepsOf(gate))
    .filter(
      ({ release, kinds }) => compareVersions(release, from) >= 0 && kinds.some((kind) => COUNTED.includes(kind)),
    );
  return { steps, untraced: steps.filter(({ gate, release }) => !made.has(`${gate} ${release}`)) };
}

/** Half `made` and half not. Each link draws its own lot, so a change to the linker keeps most of the sample. */
export function sampleLinks(
  catalog: Pick<Catalog, 'notes'>,
  labels: Label[],
  seed: string,
  size: number,
): SampledLink[] {
  const labelOf = new Map(labels.map((label) => [`${label.note} ${label.gate} ${label.made}`, label]));
  const links = officialNotes(catalog).flatMap((note) =>
    note.links.map((link) => ({
      note,
      link,
      label: labelOf.get(`${note.id} ${link.gate} ${link.made}`),
      lot: digest(`${seed} ${note.id} ${link.gate}`, 16),
    })),
  );
  const drawn = sortBy(links, ['lot']);
  return [true, false].flatMap((made) => drawn.filter(({ link }) => link.made === made).slice(0, size / 2));
}
