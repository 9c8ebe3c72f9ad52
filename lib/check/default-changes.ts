import type { Target } from '@/lib/lifecycle/releases';
import { kubeadmId } from '@/lib/lifecycle/state';
import { compareVersions, minorRange } from '@/lib/lifecycle/version';
import { stateIn, type Rulebook } from './judge/rulebook';
import type { DefaultChange, Finding } from './model';

/** The versions on the way up, both ends included. Within the first minor they are its observed patches. */
function stops(book: Rulebook, first: Target, last: Target): Target[] {
  const patches = book
    .patchesOf(first.minor)
    .filter(
      ({ version }) => compareVersions(version, first.observed!) > 0 && compareVersions(version, last.version) <= 0,
    );
  const minors = minorRange(first.minor, last.minor).slice(1);
  return [
    first,
    ...patches,
    ...minors.map((minor) => (minor === last.minor ? { ...last, version: minor } : book.target(minor))),
  ];
}

/** The defaults that flip between two releases, of the gates that nothing sets. A downgrade undoes them. */
export function defaultChanges(book: Rulebook, from: Target, to: Target, findings: Finding[]): DefaultChange[] {
  const set = new Set(findings.map(({ gate, component }) => (component === 'kubeadm' ? kubeadmId(gate) : gate)));
  const usesKubeadm = findings.some(({ component }) => component === 'kubeadm');
  const downgrade = compareVersions(from.version, to.version) > 0;
  const way = downgrade ? stops(book, to, from) : stops(book, from, to);
  const unset = book.rules.gates.filter(
    ({ name, scope }) => !set.has(name) && (scope === 'kubernetes' || (scope === 'kubeadm' && usesKubeadm)),
  );

  const changes = way.slice(1).flatMap((stop, index) =>
    unset.flatMap((gate) => {
      const [before, after] = [stateIn(gate, way[index]!)?.default, stateIn(gate, stop)?.default];
      const flips = typeof before === 'boolean' && after === !before;
      return flips ? { gate: gate.name, release: stop.version, default: downgrade ? before : !before } : [];
    }),
  );
  return downgrade ? changes.sort((a, b) => compareVersions(b.release, a.release)) : changes;
}
