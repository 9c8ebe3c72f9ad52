import type { Basis, Gate, Release, State } from './model';
import { cellAt, stateOf } from './state';
import { compareVersions, minorOf, parseVersion } from './version';

/** A minor or a full version, tied to the observation that answers for it. */
export interface Target {
  /** As asked for: `1.32` or `1.32.5`. */
  version: string;
  minor: string;
  /** The patch whose observation stands for it; null for a release that was never observed. */
  observed: string | null;
  basis: Basis;
}

export const newestRelease = (releases: Release[]): Release => releases.at(-1)!;

/** A minor takes its newest observed patch; a full version the nearest at or below it, else the first above. */
export function resolveTarget(releases: Release[], text: string): Target | null {
  const version = parseVersion(text);
  const release = version && releases.find((candidate) => candidate.version === minorOf(version));
  if (!version || !release) return null;
  const patch =
    release.observed.findLast((candidate) => compareVersions(candidate.version, version) <= 0) ?? release.observed[0];
  return { version, minor: release.version, observed: patch?.version ?? null, basis: patch?.basis ?? release.basis };
}

/** Null where that version, or that component of it, lacks the gate. Without a component, as in kube-apiserver. */
export function stateAt(
  gate: Pick<Gate, 'cells' | 'patchDifferences'> & Partial<Pick<Gate, 'componentDifferences'>>,
  target: Pick<Target, 'minor' | 'observed'>,
  component: string | null = null,
): State | null {
  const difference =
    gate.componentDifferences?.find((one) => one.release === target.minor && one.component === component) ??
    gate.patchDifferences.find(({ version }) => version === target.observed);
  if (difference) return difference.state;
  const cell = cellAt(gate, target.minor);
  return cell && stateOf(cell);
}

/** What a gate's state in a minor rests on, or else what its absence there does. */
export function basisIn(gate: Pick<Gate, 'cells' | 'scope'>, minor: string, releases: Release[]): Basis {
  const cell = cellAt(gate, minor);
  if (cell) return cell.basis;
  if (gate.scope === 'kubectl') return 'notes';
  const release = releases.find(({ version }) => version === minor);
  if (gate.scope === 'kubernetes') return release?.basis ?? 'docs';
  // kubeadm was observed only where a binary was.
  return release?.observed.some(({ basis }) => basis === 'binary') ? 'binary' : 'docs';
}

/** The same for a full version. A tool's gate, or one carried forward, does not rest on that patch's observation. */
export const basisAt = (gate: Pick<Gate, 'cells' | 'scope'>, target: Target, releases: Release[]): Basis =>
  gate.scope === 'kubernetes' && !cellAt(gate, target.minor)?.carriedFrom
    ? target.basis
    : basisIn(gate, target.minor, releases);

type Support = 'upcoming' | 'supported' | 'end-of-life';

// Upstream supports a minor for about 14 months; used only where no end of life is published.
const USUAL_SUPPORT_DAYS = 426;

/** `today` is an ISO date. */
export function supportOf(release: Pick<Release, 'date' | 'endOfLife'>, today: string): Support {
  if (release.date && release.date > today) return 'upcoming';
  if (release.endOfLife) return release.endOfLife >= today ? 'supported' : 'end-of-life';
  const age = release.date ? (Date.parse(today) - Date.parse(release.date)) / 86_400_000 : 0;
  return age <= USUAL_SUPPORT_DAYS ? 'supported' : 'end-of-life';
}

export const isoDate = (now: Date): string => now.toISOString().slice(0, 10);
