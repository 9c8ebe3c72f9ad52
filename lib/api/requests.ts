import { compare, splitRange, type Comparison } from '@/lib/lifecycle/comparison';
import type { Gate } from '@/lib/lifecycle/model';
import { reportOn, type ReleaseReport } from '@/lib/lifecycle/release-report';
import { newestRelease, resolveTarget, type Target } from '@/lib/lifecycle/releases';
import { parseVersion } from '@/lib/lifecycle/version';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { nearestNames } from '@/lib/search/nearest';
import { queryReader, sigSpelling, type Query } from '@/lib/search/query';
import { sigName } from '@/lib/text/wording';
import { gatePath, sigPath } from '@/lib/urls';

/** A request that has no answer, with the reason for the person who made it. */
export class RequestError extends Error {
  constructor(
    readonly code: 'bad-request' | 'not-found',
    message: string,
    /** Pages that may be what was meant. */
    readonly offers: { label: string; href: string }[] = [],
  ) {
    super(message);
  }

  /** For a reader who gets no links. */
  get fullMessage(): string {
    const labels = this.offers.map(({ label }) => label);
    return labels.length > 0 ? `${this.message} Did you mean ${labels.join(' or ')}?` : this.message;
  }
}

/** A program gets no notice to read, so a filter that cannot be used is an error. */
export function strictly<T extends { problems: string[] }>(reading: T): T {
  if (reading.problems.length > 0) throw new RequestError('bad-request', reading.problems.join(' '));
  return reading;
}

export function readSigs(query: Query, catalog: CatalogIndex): { sigs: string[]; problems: string[] } {
  const { some, problems } = queryReader(query);
  return { sigs: some('sig', catalog.sigs, sigSpelling), problems };
}

export function requireGate(catalog: CatalogIndex, name: string): Gate {
  const gate = catalog.findGate(name);
  if (gate) return gate;
  const offers = catalog.nearestGates(name, 5).map((other) => ({ label: other.name, href: gatePath(other.name) }));
  throw new RequestError('not-found', `No gate is named “${name}”.`, offers);
}

export function requireSig(catalog: CatalogIndex, name: string): string {
  const sig = sigSpelling(name.toLowerCase())!;
  if (catalog.sigs.includes(sig)) return sig;
  const offers = nearestNames(sig, catalog.sigs, 3).map((other) => ({
    label: `SIG ${sigName(other)}`,
    href: sigPath(other),
  }));
  throw new RequestError('not-found', `No SIG named “${name}” owns or takes part in a gate.`, offers);
}

export function requireTarget({ releases }: CatalogIndex, version: string): Target {
  if (!parseVersion(version))
    throw new RequestError('bad-request', `“${version}” is not a version such as 1.32 or 1.32.3.`);
  const target = resolveTarget(releases, version);
  if (target) return target;
  const known = `${releases[0]!.version} to ${newestRelease(releases).version}`;
  throw new RequestError('not-found', `The catalog has ${known}, not ${version}. “gatewatch sync” adds new releases.`);
}

export const requireReport = (catalog: CatalogIndex, version: string, sigs: string[]): ReleaseReport =>
  reportOn(catalog.gatesOwnedBy(sigs), catalog.releases, requireTarget(catalog, version));

export function requireComparison(catalog: CatalogIndex, range: string, sigs: string[]): Comparison {
  const ends = splitRange(range);
  if (!ends) throw new RequestError('bad-request', `“${range}” is not a range such as 1.30...1.33.`);
  const [from, to] = [requireTarget(catalog, ends[0]), requireTarget(catalog, ends[1])];
  return compare(catalog.gatesOwnedBy(sigs), catalog.releases, from, to);
}
