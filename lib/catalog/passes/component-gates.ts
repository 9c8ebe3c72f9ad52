import type { Cell, ComponentDifference, PatchDifference, Release, State } from '@/lib/lifecycle/model';
import { sameState, stateOf, weakest } from '@/lib/lifecycle/state';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import type { GatePage } from '@/lib/sources/gate-pages';
import type { Observation } from '@/lib/sources/observation';
import { documentedState } from './documented';
import { lifeline, plainCell, type Lifeline } from './lifeline';
import type { ObservedMinors } from './releases';

const observedGate = (observation: Observation, name: string) =>
  Object.hasOwn(observation.gates, name) ? observation.gates[name]! : null;

function observedState(observation: Observation, name: string): State | null {
  const gate = observedGate(observation, name);
  return gate && stateOf(gate);
}

function observedCell(name: string, release: string, patches: Observation[]): Cell | null {
  const newest = patches.at(-1)!;
  const gate = observedGate(newest, name);
  if (!gate) return null;
  // A state carried within a minor is as good as it was; carried into a new minor, it is a guess.
  const origin = gate.carriedFrom ? patches.find(({ version }) => version === gate.carriedFrom) : newest;
  return {
    ...plainCell(release, gate, weakest(newest.basis, origin?.basis ?? 'provisional')),
    requires: gate.requires?.toSorted() ?? [],
    carriedFrom: gate.carriedFrom ?? null,
    requiresCarriedFrom: gate.requiresCarriedFrom ?? null,
  };
}

function patchDifferences(name: string, patches: Observation[]): PatchDifference[] {
  const newest = observedState(patches.at(-1)!, name);
  return patches
    .map((patch) => ({ version: patch.version, state: observedState(patch, name) }))
    .filter(({ state }) => !sameState(state, newest));
}

function componentDifferences(name: string, release: string, patches: Observation[]): ComponentDifference[] {
  const components = patches.findLast((patch) => patch.components)?.components ?? {};
  return Object.entries(components).flatMap(([component, { alsoAccepts, differs, rejects }]) => {
    const state = differs?.[name] ?? alsoAccepts?.[name];
    return state || rejects?.includes(name) ? { release, component, state: state ? stateOf(state) : null } : [];
  });
}

/**
 * A page's earlier start may be a backport that we missed. That explains it only for a gate
 * seen to arrive in patches of later minors, and in a minor whose last patch was not observed.
 */
function possibleBackports(page: GatePage, cells: Cell[], differences: PatchDifference[], releases: Release[]) {
  const first = cells.find((cell) => cell.basis !== 'docs')?.release;
  if (!first || !differences.some(({ version, state }) => state === null && minorOf(version) === first)) return [];
  return releases
    .filter(({ version }) => compareVersions(version, first) < 0 && documentedState(page, version))
    .filter(({ observed, finalPatch }) => observed.length > 0 && observed.at(-1)!.version !== finalPatch)
    .map(({ version }) => version);
}

/** The gates of `--feature-gates`: as observed wherever a minor was, and else as their pages say. */
export function componentGates(minors: ObservedMinors, pages: GatePage[], releases: Release[]): Lifeline[] {
  const pageOf = new Map(pages.map((page) => [page.name, page]));
  const observedNames = [...minors.values()].flat().flatMap((observation) => Object.keys(observation.gates));
  const [firstObserved] = minors.keys();

  return [...new Set([...observedNames, ...pageOf.keys()])].flatMap((name) => {
    const page = pageOf.get(name);
    const cells = releases.flatMap(({ version }) => {
      const patches = minors.get(version);
      if (patches) return observedCell(name, version, patches) ?? [];
      const state = page && documentedState(page, version);
      return state ? plainCell(version, state, 'docs') : [];
    });
    const differences = [...minors.values()].flatMap((patches) => patchDifferences(name, patches));
    return lifeline(
      {
        name,
        scope: 'kubernetes',
        cells,
        description: page?.description ?? null,
        startKnown: cells[0]?.release !== firstObserved || page !== undefined,
        patchDifferences: differences,
        componentDifferences: [...minors].flatMap(([release, patches]) => componentDifferences(name, release, patches)),
        possibleBackports: page ? possibleBackports(page, cells, differences, releases) : [],
      },
      releases,
    );
  });
}
