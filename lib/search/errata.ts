import { countBy, pick } from 'es-toolkit';
import type { Erratum, Gate, Release } from '@/lib/lifecycle/model';
import { isVerified } from '@/lib/lifecycle/state';
import { compareVersions, minorRange, parseVersion } from '@/lib/lifecycle/version';
import { findGate } from './find-gate';
import { squash } from './nearest';
import { queryReader, sigSpelling, type Query } from './query';

/** Most misleading first. */
export const ERRATUM_KINDS: Record<Erratum['kind'], string> = {
  existence: 'Existence',
  stage: 'Stage',
  default: 'Default',
  lock: 'Lock',
};

/** As much of the catalog as the errata's filters need. */
export interface ErrataData {
  errata: Erratum[];
  gates: Pick<Gate, 'name' | 'aliases' | 'history' | 'sig'>[];
  releases: Pick<Release, 'version' | 'basis'>[];
  sigs: string[];
}

/** A copy with nothing else in it, to send to the browser. */
export function errataDataOf({ errata, gates, releases, sigs }: ErrataData): ErrataData {
  const wrong = new Set(errata.map(({ gate }) => gate));
  return {
    errata,
    gates: gates.filter(({ name }) => wrong.has(name)).map((gate) => pick(gate, ['name', 'aliases', 'history', 'sig'])),
    releases: releases.map((release) => pick(release, ['version', 'basis'])),
    sigs,
  };
}

/** The verified releases that the pages had reached, which the newest erratum shows. Oldest first. */
const checkedReleases = ({ errata, releases }: ErrataData): string[] =>
  releases
    .filter(({ version, basis }) => isVerified(basis) && errata.some(({ to }) => compareVersions(version, to) <= 0))
    .map(({ version }) => version);

/** The errata under a query's filters. `counts` are what each choice would give, with the other filters kept. */
export function selectErrata(data: ErrataData, query: Query) {
  const { one, text, problems } = queryReader(query);
  const kinds = Object.keys(ERRATUM_KINDS);
  const versions = data.releases.map(({ version }) => version);
  const filters = {
    gate: text('gate').trim(),
    kind: one('kind', kinds),
    release: one('release', versions, parseVersion),
    sig: one('sig', data.sigs, sigSpelling),
  };
  const exact = findGate(data.gates, filters.gate);
  const parts = filters.gate.split(/\s+/).map(squash);
  const isNamed = ({ name, aliases }: ErrataData['gates'][number]) =>
    [name, ...aliases].some((one) => parts.every((part) => squash(one).includes(part)));
  const wanted = new Set((exact ? [exact] : data.gates.filter(isNamed)).map(({ name }) => name));
  const valuesOf = {
    kind: ({ kind }: Erratum): string[] => [kind],
    release: ({ from, to }: Erratum) => minorRange(from, to),
    sig: ({ gate }: Erratum) => [findGate(data.gates, gate)!.sig],
  };
  type Facet = keyof typeof valuesOf;
  const passing = (ignored?: Facet) =>
    data.errata.filter(
      (erratum) =>
        wanted.has(erratum.gate) &&
        (Object.keys(valuesOf) as Facet[]).every(
          (facet) => facet === ignored || !filters[facet] || valuesOf[facet](erratum).includes(filters[facet]),
        ),
    );
  const countsOf = (facet: Facet): Partial<Record<string, number>> =>
    countBy(passing(facet).flatMap(valuesOf[facet]), String);
  return {
    errata: passing().sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind)),
    counts: { kind: countsOf('kind'), release: countsOf('release'), sig: countsOf('sig') },
    checked: checkedReleases(data),
    filters,
    problems,
  };
}
