import { sortBy, uniq } from 'es-toolkit';
import type { Catalog, Gate, Note } from '@/lib/lifecycle/model';
import { minorRange, versionOrder } from '@/lib/lifecycle/version';
import type { Prisma } from './generated/client';
import { indexedTerms } from './search-terms';

type Models = Prisma.TypeMap['model'];
type Derived = Exclude<keyof Models, 'Status' | 'SyncedFacts' | 'StoredImport'>;

/** A model's own columns. A row's `id` is its index, and JSON columns take any value. */
type Row<Model extends Derived, Columns = Omit<Models[Model]['payload']['scalars'], 'id'>> = {
  [Column in keyof Columns]: Prisma.JsonObject extends Columns[Column] ? unknown : Columns[Column];
};

const ABSENT = { stage: null, default: null, locked: null };

/** Notes with words first, and then the newest release; within one, articles in their own order, and then the latest pull requests. */
function listOrders(notes: Note[]): Map<Note, number> {
  const ordered = sortBy(notes, [
    (note) => (note.gist === null && note.text === null ? 1 : 0),
    (note) => -versionOrder(note.release),
    (note) => (note.article === null ? 1 : 0),
    (note) => (note.article === null ? -Math.max(0, ...note.prs) : 0),
  ]);
  return new Map(ordered.map((note, index) => [note, index]));
}

/** Every derived table's rows, each table after those that it refers to. */
export function catalogRows(catalog: Catalog) {
  const { releases, upcoming, gates, keps, errata, api, articles, notes } = catalog;
  const ofGates = <T>(rowsOf: (gate: Gate) => T[]) =>
    gates.flatMap((gate) => rowsOf(gate).map((row) => ({ gate: gate.name, ...row })));
  const ofNotes = <T>(rowsOf: (note: Note) => T[]) =>
    notes.flatMap((note, noteId) => rowsOf(note).map((row) => ({ noteId, ...row })));
  const kepNumbers = new Set(keps.map(({ number }) => number));
  const cited = (number: number) => ({ number, kep: kepNumbers.has(number) ? number : null });
  const sigs = [
    ...gates.flatMap((gate) => [gate.sig, ...gate.involvedSigs]),
    ...keps.map(({ sig }) => sig),
    ...notes.flatMap((note) => note.sigs),
  ];
  const listOrder = listOrders(notes);

  const tables: { [Model in Derived]: Row<Model>[] } = {
    Release: releases.map(({ observed, ...release }) => release),
    ObservedVersion: releases.flatMap(({ version, observed }) => observed.map((one) => ({ ...one, release: version }))),
    UpcomingRelease: upcoming,
    Sig: uniq(sigs).map((slug) => ({ slug })),
    Kep: keps,
    PlanRevision: catalog.planRevisions,
    Gate: gates.map(
      ({
        involvedSigs,
        keps,
        components,
        prerequisites,
        aliases,
        cells,
        history,
        patchDifferences,
        componentDifferences,
        ...gate
      }) => gate,
    ),
    Involvement: ofGates((gate) => gate.involvedSigs.map((sig) => ({ sig }))),
    GateKep: ofGates((gate) => gate.keps.map(cited)),
    GateComponent: ofGates((gate) => gate.components.map((component) => ({ component }))),
    Prerequisite: ofGates((gate) => gate.prerequisites),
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
    ApiRelease: minorRange(api.from, api.to).map((release) => ({
      release,
      preRelease: release === api.to ? api.preRelease : null,
    })),
    ApiType: Object.entries(api.types).map(([type, members]) => ({ type, members })),
    ApiKind: api.kinds,
    Field: api.fields.map(({ type, path, needs, ...rest }) => ({ type, path, needs, rest })),
    CelFeature: catalog.cel.map(({ name, ...rest }) => ({ name, rest })),
    Symptom: catalog.symptoms.map(({ about, text, ...rest }) => ({ about, text, rest })),
    OptionRelease: catalog.options.releases,
    Option: catalog.options.options.map(({ component, kind, name, ...rest }) => ({ component, kind, name, rest })),
    PlatformFact: catalog.platforms.map(({ platform, kind, ...rest }) => ({ platform, kind, rest })),
    Translation: catalog.translations,
    Article: articles,
    Note: notes.map((note) => {
      const { id, prs, kinds, sigs, keps, links, ...columns } = note;
      return { key: id, listOrder: listOrder.get(note)!, ...columns };
    }),
    NoteLink: ofNotes((note) => note.links),
    Citation: ofNotes((note) => note.prs.map((pr) => ({ pr }))),
    NoteKind: ofNotes((note) => note.kinds.map((kind) => ({ kind }))),
    NoteSig: ofNotes((note) => note.sigs.map((sig) => ({ sig }))),
    NoteKep: ofNotes((note) => note.keps.map(cited)),
  };
  return { tables, searchRows: [...listOrder.keys()].map((note) => ({ terms: indexedTerms(note) })) };
}
