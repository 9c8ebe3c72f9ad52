import { pick } from 'es-toolkit';
import type { z } from 'zod';
import { onByDefaultSince } from '@/lib/lifecycle/availability';
import { flattenSteps, stepsOf } from '@/lib/lifecycle/changes';
import type { Comparison } from '@/lib/lifecycle/comparison';
import { notesOfSteps } from '@/lib/lifecycle/comparison-notes';
import { featureAt, type Version } from '@/lib/lifecycle/feature';
import { overridesOn, type OnPlatform } from '@/lib/lifecycle/feature-platform';
import type { Fate, Gate, Note, Release } from '@/lib/lifecycle/model';
import { linkTo } from '@/lib/lifecycle/notes';
import type { ReleaseReport } from '@/lib/lifecycle/release-report';
import { recipesOf } from '@/lib/lifecycle/recipes/recipes';
import { describeSwitch } from '@/lib/text/recipes';
import { newestRelease, supportOf } from '@/lib/lifecycle/releases';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { answerOn, type GateVersion } from '@/lib/text/on-platform';
import { describeStanding } from '@/lib/text/standing';
import type { Lane } from '@/lib/timeline/lanes';
import type { comparisonAnswer, gateAnswer, releaseAnswer } from './schemas';
import { outlookJson } from './keps';

export const gateBrief = (gate: Gate | Lane) =>
  pick(gate, ['name', 'scope', 'sig', 'involvedSigs', 'summary', 'aliases', 'components', 'history', 'removedIn']);

export const noteJson = (note: Note) => ({
  ...pick(note, ['id', 'release', 'prs', 'article', 'gist', 'text', 'textSource']),
  ...pick(note, ['author', 'kinds', 'sigs', 'actionRequired', 'audience', 'downgrade', 'backports']),
  gates: note.links.map((link) => link.gate),
});

const fateJson = ({ kind, ...fate }: Fate) =>
  kind === 'renamed' || kind === 'merged' || kind === 'moved'
    ? { kind: 'replaced' as const, replacement: kind, ...fate }
    : { kind, replacement: null, ...fate };

function statusJson(gate: Gate, version: Version, { gates }: CatalogIndex, on: OnPlatform | null = null) {
  const { outcome, needs } = featureAt(gate, version, gates, on ? overridesOn(on, version.minor, gates) : {});
  return { works: outcome, needs };
}

export const gateJson = (gate: Gate, catalog: CatalogIndex): z.infer<typeof gateAnswer> => ({
  ...gateBrief(gate),
  onByDefaultSince: onByDefaultSince(gate),
  standing: describeStanding(gate, catalog),
  ...statusJson(gate, { minor: newestRelease(catalog.releases).version, observed: null }, catalog),
  keeps: gate.feature?.keeps ?? null,
  doubts: gate.doubts,
  ...pick(gate, ['description', 'sigBasis', 'sigReason', 'keps', 'patchDifferences', 'componentDifferences']),
  fate: gate.fate && fateJson(gate.fate),
  requires: gate.cells.at(-1)!.requires,
  outlook: outlookJson(gate, catalog),
  estimatedRemoval: catalog.forecasts.forecasts.get(gate.name)?.release ?? null,
  removalOverdueSince: catalog.forecasts.forecasts.get(gate.name)?.overdueSince ?? null,
  fields: catalog.fieldsOf(gate.name),
  releases: gate.cells,
  changes: flattenSteps(stepsOf(gate)),
  notes: catalog
    .notesOf(gate.name)
    .map((note) => ({ ...noteJson(note), ...pick(linkTo(note, gate.name)!, ['reason', 'made', 'contradiction']) })),
});

/** What a gate's JSON says of one release, when it is asked for. */
export function featureJson(gate: Gate, { target, on }: GateVersion, catalog: CatalogIndex) {
  const { change, answer, advice, grounds } = answerOn(gate, target, catalog, on);
  return {
    ...statusJson(gate, target, catalog, on),
    recipes: typeof change === 'string' ? [] : recipesOf(change, on !== null),
    recipeNote: typeof change === 'string' ? change : describeSwitch(change),
    ...(on && { platform: { name: on.platform, answer, advice, grounds } }),
  };
}

export const releaseDates = (release: Release, today: string) => ({
  ...pick(release, ['date', 'endOfLife']),
  support: supportOf(release, today),
});

export const releaseJson = (report: ReleaseReport, today: string): z.infer<typeof releaseAnswer> => ({
  release: report.target.version,
  ...pick(report.target, ['basis', 'observed']),
  ...releaseDates(report.release, today),
  gates: report.present.map(({ gate, state, basis }) => ({ name: gate.name, scope: gate.scope, ...state, basis })),
  actionNotes: report.actionNotes.map(noteJson),
  changes: flattenSteps(report.steps),
  patchChanges: report.patchSteps.flatMap((step) =>
    flattenSteps([step]).map((change) => ({ ...change, since: step.since })),
  ),
});

export const comparisonJson = (comparison: Comparison, catalog: CatalogIndex): z.infer<typeof comparisonAnswer> => ({
  from: comparison.from.version,
  to: comparison.to.version,
  judgedBy: { from: comparison.from.observed, to: comparison.to.observed },
  downgrade: comparison.downgrade,
  actionNotes: comparison.actionNotes.map(noteJson),
  changes: flattenSteps(comparison.differences.flatMap(({ steps }) => steps)),
  gates: comparison.differences.map((difference) => ({
    name: difference.gate.name,
    ...pick(difference, ['before', 'after']),
    // `action` is about the setting alone; the next two tell of the rest.
    action: difference.action === 'read' ? 'moved' : difference.action === 'forced' ? 'locked' : difference.action,
    behaviourChanges: difference.flips,
    actionRequired: comparison.actionNotes.some((note) => linkTo(note, difference.gate.name)),
    notes: notesOfSteps(difference, comparison, catalog).flatMap(({ notes }) => notes.map(noteJson)),
  })),
});
