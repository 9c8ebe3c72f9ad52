import { refusedEntries } from '@/components/options/option-rows';
import { requireReport } from '@/lib/queries/requests';
import type { GradedStep, PatchStep } from '@/lib/lifecycle/changes';
import { notesThatMade } from '@/lib/lifecycle/notes';
import { addMinors } from '@/lib/lifecycle/version';
import type { CatalogIndex } from '@/lib/search/catalog-index';

function stepRow(step: GradedStep | PatchStep, catalog: CatalogIndex) {
  const { sig, summary, fate, removedIn, feature } = catalog.findGate(step.gate)!;
  const notes = notesThatMade(step, catalog.notesOf(step.gate));
  const keeps = step.before ? null : (feature?.keeps ?? null);
  return { ...step, sig, summary, keeps, fate: removedIn === step.release ? fate : null, notes };
}
export type StepRow = ReturnType<typeof stepRow>;

/** What a release's page shows for all SIGs, as plain data for the browser to filter. */
export function releaseDataOf(catalog: CatalogIndex, version: string, today: string) {
  const { target, release, steps, patchSteps, present, actionNotes } = requireReport(catalog, version, []);
  const versions = [...catalog.releases, ...catalog.upcoming].map((one) => one.version);
  const place = versions.indexOf(release.version);
  return {
    target,
    release,
    today,
    previous: versions[place - 1],
    next: versions[place + 1],
    knownSigs: catalog.sigs,
    hasNotes: catalog.notes.some((note) => note.release === release.version),
    actionNotes,
    steps: steps.map((step) => stepRow(step, catalog)),
    patchSteps: patchSteps.map((step) => stepRow(step, catalog)),
    options: refusedEntries(catalog.options, addMinors(target.minor, -1), target.minor),
    present: present.map(({ gate: { name, sig }, ...row }) => ({ name, sig, ...row })),
    articles: catalog.articles.filter((article) => article.release === release.version),
  };
}
export type ReleaseData = ReturnType<typeof releaseDataOf>;
