import { actionNotesIn, actionNotesOn } from '@/lib/lifecycle/action-notes';
import { compare, splitRange, type Comparison } from '@/lib/lifecycle/comparison';
import type { Gate } from '@/lib/lifecycle/model';
import { linkTo } from '@/lib/lifecycle/notes';
import { findUpcoming } from '@/lib/lifecycle/outlook';
import { reportOn, type ReleaseReport } from '@/lib/lifecycle/release-report';
import { newestRelease, resolveTarget, type Target } from '@/lib/lifecycle/releases';
import { concerning, type SigNote } from '@/lib/lifecycle/sig-notes';
import { parseVersion } from '@/lib/lifecycle/version';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { gatesGuarding } from '@/lib/search/exact-match';
import { fieldTermsOf } from '@/lib/search/field-terms';
import { nearestNames } from '@/lib/search/nearest';
import { LONGEST_SEARCH, queryReader, sigSpelling, type Query } from '@/lib/search/query';
import { describeUnobserved } from '@/lib/text/outlook';
import { sigName } from '@/lib/text/wording';
import { gatePath, sigPath } from '@/lib/urls';
import { LANGUAGES, type Language } from '@/lib/text/digest-wording';
import { parsePlatformVersion } from '@/lib/lifecycle/platform-version';
import type { GateVersion } from '@/lib/text/on-platform';

const MOST_OFFERS = 5;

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

export function readSigs(query: Query, catalog: Pick<CatalogIndex, 'sigs'>): { sigs: string[]; problems: string[] } {
  const { some, problems } = queryReader(query);
  return { sigs: some('sig', catalog.sigs, sigSpelling), problems };
}

export function readLanguage(query: Query): { language: Language; problems: string[] } {
  const { one, problems } = queryReader(query);
  return { language: one('lang', LANGUAGES) ?? 'en', problems };
}

export function readGates(query: Query, catalog: CatalogIndex): { gates: string[]; problems: string[] } {
  const { list, problems } = queryReader(query);
  return { gates: list('gates', (name) => catalog.findGate(name)?.name), problems };
}

/** The SIGs and the chosen gates that narrow a release or a comparison. */
export const requireNarrowing = (query: Query, catalog: CatalogIndex): [sigs: string[], gates: string[]] => [
  strictly(readSigs(query, catalog)).sigs,
  strictly(readGates(query, catalog)).gates,
];

/** A field's name is often given for its gate's, so the gates that guard it come before similar names. */
function gatesMeantBy(catalog: CatalogIndex, text: string): string[] {
  const fields = fieldTermsOf(catalog.api);
  const gates = catalog.gates.map((gate) => ({ ...gate, fields: fields.get(gate.name) }));
  const guarding = gatesGuarding(gates, text.slice(0, LONGEST_SEARCH));
  return (guarding.length > 0 ? guarding : catalog.nearestGates(text, MOST_OFFERS))
    .slice(0, MOST_OFFERS)
    .map(({ name }) => name);
}

export function requireGate(catalog: CatalogIndex, name: string): Gate {
  const gate = catalog.findGate(name);
  if (gate) return gate;
  const offers = gatesMeantBy(catalog, name).map((other) => ({ label: other, href: gatePath(other) }));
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

export function requireTarget(catalog: CatalogIndex, version: string): Target {
  const { releases } = catalog;
  if (!parseVersion(version))
    throw new RequestError('bad-request', `“${version}” is not a version such as 1.32 or 1.32.3.`);
  const target = resolveTarget(releases, version);
  if (target) return target;
  const upcoming = findUpcoming(catalog, version);
  if (upcoming) throw new RequestError('not-found', describeUnobserved(upcoming, newestRelease(releases).version));
  const known = `${releases[0]!.version} to ${newestRelease(releases).version}`;
  throw new RequestError('not-found', `The catalog has ${known}, not ${version}. “gatewatch sync” adds new releases.`);
}

/** A release as upstream or a platform ships it. kubectl's and kubeadm's gates are no platform's to set. */
export function requireVersionFor(gate: Gate, text: string, catalog: CatalogIndex): GateVersion {
  const rows = catalog.platforms;
  const parsed = parsePlatformVersion(text, rows);
  if ('error' in parsed) throw new RequestError('bad-request', parsed.error);
  const { platform, version } = parsed;
  const on = platform && gate.scope === 'kubernetes' ? { platform, rows } : null;
  return { target: requireTarget(catalog, version), on };
}

const narrowGates = (catalog: CatalogIndex, sigs: string[], chosen: string[]): Gate[] =>
  catalog.gatesOwnedBy(sigs).filter(({ name }) => chosen.length === 0 || chosen.includes(name));

const narrowNotes = (notes: SigNote[], sigs: string[], chosen: string[]): SigNote[] =>
  concerning(notes, sigs).filter((note) => chosen.length === 0 || chosen.some((gate) => linkTo(note, gate)));

export function requireReport(
  catalog: CatalogIndex,
  version: string,
  sigs: string[],
  gates: string[] = [],
): ReleaseReport {
  const target = requireTarget(catalog, version);
  const notes = narrowNotes(actionNotesIn(catalog, target.version), sigs, gates);
  return reportOn(narrowGates(catalog, sigs, gates), catalog.releases, target, notes);
}

export function requireComparison(
  catalog: CatalogIndex,
  range: string,
  sigs: string[],
  gates: string[] = [],
): Comparison {
  const ends = splitRange(range);
  if (!ends) throw new RequestError('bad-request', `“${range}” is not a range such as 1.30...1.33.`);
  const [from, to] = [requireTarget(catalog, ends[0]), requireTarget(catalog, ends[1])];
  const notes = narrowNotes(actionNotesOn(catalog, from.version, to.version), sigs, gates);
  return compare(narrowGates(catalog, sigs, gates), catalog.releases, from, to, notes);
}
