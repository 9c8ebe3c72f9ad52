import { sortBy, uniq } from 'es-toolkit';
import type { Catalog, Gate, Note } from '@/lib/lifecycle/model';
import { compareVersions, versionOrder } from '@/lib/lifecycle/version';
import type { Prisma } from './generated/client';
import { indexedTerms } from './search-terms';
import type { Snapshot } from './snapshot';

type Models = Prisma.TypeMap['model'];
type Derived = Exclude<keyof Models, 'Status' | 'SyncedFacts' | 'StoredImport'>;

/** A model's own columns. A row's `id` is its index, and JSON columns take any value. */
type Row<Model extends Derived, Columns = Omit<Models[Model]['payload']['scalars'], 'id'>> = {
  [Column in keyof Columns]: Prisma.JsonObject extends Columns[Column] ? unknown : Columns[Column];
};

const ABSENT = { stage: null, default: null, locked: null };

/** Newest release first; within one, articles in their own order, and then the latest pull requests. */
function recencies(notes: Note[]): Map<Note, number> {
  const ordered = sortBy(notes, [
    (note) => -versionOrder(note.release),
    (note) => (note.article === null ? 1 : 0),
    (note) => (note.article === null ? -Math.max(0, ...note.prs) : 0),
  ]);
  return new Map(ordered.map((note, index) => [note, index]));
}

/** Every derived table's rows, each table after those that it refers to. */
export function catalogRows({ releases, gates, keps, errata, articles, notes }: Catalog) {
  const ofGates = <T>(rowsOf: (gate: Gate) => T[]) =>
    gates.flatMap((gate) => rowsOf(gate).map((row) => ({ gate: gate.name, ...row })));
  const kepNumbers = new Set(keps.map(({ number }) => number));
  const sigs = [...gates.flatMap((gate) => [gate.sig, ...gate.involvedSigs]), ...keps.map(({ sig }) => sig)];
  const recency = recencies(notes);

  const tables: { [Model in Derived]: Row<Model>[] } = {
    Release: releases.map(({ observed, ...release }) => release),
    ObservedVersion: releases.flatMap(({ version, observed }) => observed.map((one) => ({ ...one, release: version }))),
    Sig: uniq(sigs).map((slug) => ({ slug })),
    Kep: keps,
    Gate: gates.map(
      ({ involvedSigs, keps, aliases, cells, history, patchDifferences, componentDifferences, ...gate }) => gate,
    ),
    Involvement: ofGates((gate) => gate.involvedSigs.map((sig) => ({ sig }))),
    GateKep: ofGates((gate) => gate.keps.map((number) => ({ number, kep: kepNumbers.has(number) ? number : null }))),
    Alias: ofGates((gate) => gate.aliases.map((alias) => ({ alias }))),
    Cell: ofGates((gate) => gate.cells.map(({ requires, ...cell }) => cell)),
    Requirement: ofGates((gate) =>
      gate.cells.flatMap(({ release, requires }) => requires.map((required) => ({ release, required }))),
    ),
    PatchDifference: ofGates((gate) =>
      gate.patchDifferences.map(({ state, ...at }) => ({ ...at, ...(state ?? ABSENT) })),
    ),
    ComponentDifference: ofGates((gate) =>
      gate.componentDifferences.map(({ state, ...at }) => ({ ...at, ...(state ?? ABSENT) })),
    ),
    Erratum: errata,
    Article: articles,
    Note: notes.map((note) => {
      const { id, links, ...columns } = note;
      return { key: id, recency: recency.get(note)!, ...columns };
    }),
    NoteLink: notes.flatMap(({ links }, noteId) => links.map((link) => ({ noteId, ...link }))),
    Citation: notes.flatMap(({ prs }, noteId) => uniq(prs).map((pr) => ({ noteId, pr }))),
  };
  return { tables, searchRows: [...recency.keys()].map((note) => ({ terms: indexedTerms(note) })) };
}

export const noteFacetsOf = (notes: Note[]): Snapshot['noteFacets'] => ({
  releases: uniq(notes.map((note) => note.release)).sort((a, b) => compareVersions(b, a)),
  sigs: uniq(notes.flatMap((note) => note.sigs)).sort(),
  kinds: uniq(notes.flatMap((note) => note.kinds)).sort(),
});
