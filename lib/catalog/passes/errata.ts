import type { Erratum, Gate, Release, State } from '@/lib/lifecycle/model';
import { stateAt } from '@/lib/lifecycle/releases';
import { cellAt, isVerified, sameState, weakest } from '@/lib/lifecycle/state';
import { addMinors, compareVersions, minorOf } from '@/lib/lifecycle/version';
import type { GatePage } from '@/lib/sources/gate-pages';
import { documentedState } from './documented';

function disagreement(documented: State | null, observed: State | null): Erratum['kind'] | null {
  if (!documented || !observed) return documented === observed ? null : 'existence';
  if (documented.stage !== observed.stage) return 'stage';
  if (documented.default !== null && documented.default !== observed.default) return 'default';
  return Boolean(documented.locked) === Boolean(observed.locked) ? null : 'lock';
}

/** The newest release that any page speaks of. What happened later is not the pages' error. */
const horizonOf = (pages: GatePage[]): string =>
  pages
    .flatMap((page) => page.stages.map(({ from }) => minorOf(from)))
    .reduce((newest, release) => (compareVersions(release, newest) > 0 ? release : newest), '0.0');

/** A page that stops without saying that the gate was removed makes no claim about later releases. */
function endsBefore(page: GatePage, release: string): boolean {
  const end = page.stages.at(-1)!.to;
  return !page.removed && end !== null && compareVersions(minorOf(end), release) < 0;
}

function errataOfPage(page: GatePage, gate: Gate, releases: Release[]): Erratum[] {
  const errata: Erratum[] = [];
  for (const { version, observed: patches, basis } of releases) {
    if (endsBefore(page, version) || gate.possibleBackports.includes(version)) continue;
    if (cellAt(gate, version)?.carriedFrom) continue;
    const documented = documentedState(page, version);
    const observed = stateAt(gate, { minor: version, observed: patches.at(-1)!.version });
    const kind = disagreement(documented, observed);
    // A gate that only another component accepts is still rightly documented.
    const elsewhere = gate.componentDifferences.some((other) => other.release === version && other.state && !observed);
    if (!kind || (elsewhere && documented)) continue;

    const last = errata.at(-1);
    if (
      last?.to === addMinors(version, -1) &&
      sameState(last.documented, documented) &&
      sameState(last.observed, observed)
    ) {
      Object.assign(last, { to: version, basis: weakest(last.basis, basis) });
    } else errata.push({ gate: page.name, from: version, to: version, kind, documented, observed, basis });
  }
  return errata;
}

/** Where the official pages disagree with a binary or the source. */
export function findErrata(pages: GatePage[], gates: Gate[], releases: Release[]): Erratum[] {
  const horizon = horizonOf(pages);
  const judged = releases.filter(({ version, basis }) => isVerified(basis) && compareVersions(version, horizon) <= 0);
  const pageOf = new Map(pages.map((page) => [page.name, page]));
  return gates.flatMap((gate) => {
    const page = pageOf.get(gate.name);
    return page ? errataOfPage(page, gate, judged) : [];
  });
}
