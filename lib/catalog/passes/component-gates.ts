import type { Cell, ComponentDifference, PatchDifference, Release, State } from '@/lib/lifecycle/model';
import { sameState, stateOf, weakest } from '@/lib/lifecycle/state';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import type { GatePage } from '@/lib/sources/gate-pages';
import type { Observation } from '@/lib/sources/observation';
import { documentedState } from './documented';
import { gateStates, plainCell, type GateStates } from './gate-states';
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
 * A gate came by backport if it was seen to arrive in a patch, or if a minor that was observed only in a later patch
 * has it as GA or deprecated from the start, as the opt-out from an urgent fix is.
 */
function cameByBackport(first: Cell, differences: PatchDifference[], releases: Release[]): boolean {
  if (differences.some(({ version, state }) => state === null && minorOf(version) === first.release)) return true;
  const { observed } = releases.find(({ version }) => version === first.release)!;
  return observed[0]!.version !== `${first.release}.0` && (first.stage === 'ga' || first.stage === 'deprecated');
}

/** A page's earlier start may be a further backport that we missed, in a minor whose last patch was not observed. */
function possibleBackports(page: GatePage, cells: Cell[], differences: PatchDifference[], releases: Release[]) {
  const first = cells.find((cell) => cell.basis !== 'docs');
  if (!first || !cameByBackport(first, differences, releases)) return [];
  return releases
    .filter(({ version }) => compareVersions(version, first.release) < 0 && documentedState(page, version))
    .filter(({ observed, finalPatch }) => observed.length > 0 && observed.at(-1)!.version !== finalPatch)
    .map(({ version }) => version);
}

/** The page has the gate go on into the first observed minor, which lacks it, though later ones have it. */
function startsTooEarly(page: GatePage, minors: ObservedMinors): boolean {
  const observed = [...minors].filter(([, patches]) => observedGate(patches.at(-1)!, page.name));
  const [firstMinor] = minors.keys();
  return observed.length > 0 && observed[0]![0] !== firstMinor && documentedState(page, firstMinor!) !== null;
}

/** The gates of `--feature-gates`: as observed wherever a minor was, and else as their pages say. */
export function componentGates(minors: ObservedMinors, pages: GatePage[], releases: Release[]): GateStates[] {
  const pageOf = new Map(pages.map((page) => [page.name, page]));
  const observedNames = [...minors.values()].flat().flatMap((observation) => Object.keys(observation.gates));
  const [firstObserved] = minors.keys();

  return [...new Set([...observedNames, ...pageOf.keys()])].flatMap((name) => {
    const page = pageOf.get(name);
    // Taking such a page at its word would show a removal that no source reports.
    const trusted = page && !startsTooEarly(page, minors);
    const cells = releases.flatMap(({ version }) => {
      const patches = minors.get(version);
      if (patches) return observedCell(name, version, patches) ?? [];
      const state = trusted && documentedState(page, version);
      return state ? plainCell(version, state, 'docs') : [];
    });
    const differences = [...minors.values()].flatMap((patches) => patchDifferences(name, patches));
    return gateStates(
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
