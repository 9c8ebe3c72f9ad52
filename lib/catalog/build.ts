import { sortBy } from 'es-toolkit';
import type { Catalog } from '@/lib/lifecycle/model';
import { asShown } from './as-shown';
import { assembleFields } from './fields/assemble';
import type { Inputs } from './inputs';
import { mergeDates } from './merge';
import { assembleNotes } from './notes/assemble';
import type { Import } from './notes/imports';
import { assembleOptions } from './options/assemble';
import { componentGates } from './passes/component-gates';
import { findErrata } from './passes/errata';
import { assignFates } from './passes/fates';
import { distinctKeps, identify, plannedGatesIn } from './passes/identity';
import { assignOwners } from './passes/owners';
import { withPrerequisites } from './passes/prerequisites';
import { listReleases, observedMinors, upcomingReleases } from './passes/releases';
import { kubeadmGates, kubectlGates } from './passes/tool-gates';

/** Reconciles every source into one catalog. Pure: the same inputs give the same value. */
export function buildCatalog(inputs: Inputs, imports: Import[]): Catalog {
  const { authored, pages } = inputs;
  const minors = observedMinors(inputs.observations);
  const dates = mergeDates(authored.dates, inputs.dates);
  const releases = listReleases(minors, dates);
  const upcoming = upcomingReleases(releases, dates);
  const states = [
    ...componentGates(minors, pages, releases),
    ...kubeadmGates(minors, inputs.kubeadm, authored.toolGates, releases),
    ...kubectlGates(authored.toolGates, releases),
  ];

  const kepFiles = distinctKeps(inputs.keps);
  const keps = kepFiles.map(({ gates, ...kep }) => ({ ...kep, plannedGates: plannedGatesIn(gates) }));
  const identified = identify(sortBy(states, ['name']), kepFiles, inputs);
  const { notes, articles } = assembleNotes({
    gates: identified,
    keps,
    releases,
    official: inputs.notes,
    authored,
    imports,
  });
  const owned = assignOwners(identified, { keps, notes, articles, rows: authored.owners });
  const fated = assignFates(owned, authored.fates);
  const api = assembleFields(inputs.fields, fated);
  const gates = withPrerequisites(fated, authored.prerequisites, api);

  return {
    releases,
    upcoming,
    gates: gates.map((gate) => ({ ...gate, description: gate.description && asShown(gate.description) })),
    keps,
    planRevisions: inputs.planRevisions,
    errata: findErrata(pages, gates, releases),
    api,
    cel: authored.cel,
    options: assembleOptions(inputs.options),
    platforms: authored.platforms,
    // Last, since ids and fingerprints rest on the words as they were written.
    articles: articles.map((article) => ({ ...article, title: asShown(article.title) })),
    notes: notes.map((note) => ({ ...note, text: note.text && asShown(note.text) })),
    symptoms: authored.symptoms,
    translations: authored.translations,
  };
}
