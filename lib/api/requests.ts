import { compare, splitRange, type Comparison } from '@/lib/lifecycle/comparison';
import type { Library } from '@/lib/lifecycle/library';
import type { Gate } from '@/lib/lifecycle/model';
import { nearestNames } from '@/lib/lifecycle/nearest';
import { queryReader, sigSpelling, type Query } from '@/lib/lifecycle/query';
import { reportOn, type ReleaseReport } from '@/lib/lifecycle/release-report';
import { newestRelease, resolveTarget, type Target } from '@/lib/lifecycle/releases';
import { gatePath, sigPath } from '@/lib/lifecycle/urls';
import { parseVersion } from '@/lib/lifecycle/version';
import { sigName } from '@/lib/lifecycle/wording';

/** A request that has no answer, with the reason for the person who made it. */
export class Refusal extends Error {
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
  if (reading.problems.length > 0) throw new Refusal('bad-request', reading.problems.join(' '));
  return reading;
}

export function readSigs(query: Query, library: Library): { sigs: string[]; problems: string[] } {
  const { some, problems } = queryReader(query);
  return { sigs: some('sig', library.sigs, sigSpelling), problems };
}

export function requireGate(library: Library, name: string): Gate {
  const gate = library.findGate(name);
  if (gate) return gate;
  const offers = library.nearestGates(name, 5).map((other) => ({ label: other.name, href: gatePath(other.name) }));
  throw new Refusal('not-found', `No gate is named “${name}”.`, offers);
}

export function requireSig(library: Library, name: string): string {
  const sig = sigSpelling(name.toLowerCase())!;
  if (library.sigs.includes(sig)) return sig;
  const offers = nearestNames(sig, library.sigs, 3).map((other) => ({
    label: `SIG ${sigName(other)}`,
    href: sigPath(other),
  }));
  throw new Refusal('not-found', `No SIG named “${name}” owns or takes part in a gate.`, offers);
}

export function requireTarget({ releases }: Library, version: string): Target {
  if (!parseVersion(version)) throw new Refusal('bad-request', `“${version}” is not a version such as 1.32 or 1.32.3.`);
  const target = resolveTarget(releases, version);
  if (target) return target;
  const known = `${releases[0]!.version} to ${newestRelease(releases).version}`;
  throw new Refusal('not-found', `The catalog has ${known}, not ${version}. “gatewatch sync” adds new releases.`);
}

export const requireReport = (library: Library, version: string, sigs: string[]): ReleaseReport =>
  reportOn(library.gatesOwnedBy(sigs), library.releases, requireTarget(library, version));

export function requireComparison(library: Library, range: string, sigs: string[]): Comparison {
  const ends = splitRange(range);
  if (!ends) throw new Refusal('bad-request', `“${range}” is not a range such as 1.30...1.33.`);
  const [from, to] = [requireTarget(library, ends[0]), requireTarget(library, ends[1])];
  return compare(library.gatesOwnedBy(sigs), library.releases, from, to);
}
