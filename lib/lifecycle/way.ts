import { changeKinds, type GradedStep } from './changes';
import type { Gate, Release } from './model';
import { basisAt, resolveTarget, stateAt, type Target } from './releases';
import { weakest } from './state';
import { compareVersions, minorRange } from './version';

export const isDowngrade = (from: Target, to: Target): boolean => compareVersions(from.version, to.version) > 0;

function stopsUp(releases: Release[], older: Target, newer: Target): Target[] {
  const patches = releases
    .find(({ version }) => version === older.minor)!
    .observed.map(({ version }) => version)
    .filter((patch) => compareVersions(patch, older.observed!) > 0)
    .filter((patch) => older.minor !== newer.minor || compareVersions(patch, newer.observed!) <= 0);
  const between = [...patches, ...minorRange(older.minor, newer.minor).slice(1, -1)];
  const stops = [older, ...between.map((version) => resolveTarget(releases, version)!)];
  return older.minor === newer.minor ? stops : [...stops, newer];
}

/** The versions from one to the other, in the order of travel: each minor, and the observed patches of the oldest. */
export const wayBetween = (releases: Release[], from: Target, to: Target): Target[] =>
  isDowngrade(from, to) ? stopsUp(releases, to, from).reverse() : stopsUp(releases, from, to);

/** What happens to a gate on a way. A step is dated by the version that it arrives at, on a downgrade too. */
export function stepsAlong(
  gate: Pick<Gate, 'name' | 'scope' | 'cells' | 'patchDifferences'>,
  way: Target[],
  releases: Release[],
): GradedStep[] {
  const states = way.map((stop) => stateAt(gate, stop));

  return way.slice(1).flatMap((stop, index) => {
    const [before = null, after = null] = [states[index], states[index + 1]];
    const kinds = changeKinds(before, after);
    if (kinds.length === 0) return [];
    const basis = weakest(basisAt(gate, way[index]!, releases), basisAt(gate, stop, releases));
    return { gate: gate.name, release: stop.version, kinds, before, after, basis };
  });
}
