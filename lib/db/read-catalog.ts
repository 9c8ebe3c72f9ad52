import { groupBy } from 'es-toolkit';
import type { z } from 'zod';
import { apiKindSchema, apiTypeSchema, fieldSchema } from '@/lib/catalog/fields/schemas';
import { celFeatureSchema } from '@/lib/lifecycle/cel-schema';
import type { Catalog, CoreCatalog, Erratum, Gate, Release, Stage, State } from '@/lib/lifecycle/model';
import { platformRowSchema } from '@/lib/lifecycle/platform-schema';
import { historyOf } from '@/lib/lifecycle/state';
import { planRevisionSchema } from '@/lib/sources/keps';
import { database } from './client';
import { erratumJson, gateJson, kepJson, optionJson, validated } from './json';
import { readNotes } from './notes';

export const IN_ORDER = { orderBy: { id: 'asc' }, omit: { id: true } } as const;

/** Rows whose optional parts share one JSON column. */
export const withRest = <T>(schema: z.ZodType<T>, rows: { rest: unknown }[]): T[] =>
  rows.map(({ rest, ...columns }) => validated(schema, { ...columns, ...(rest as object) }));

/** A look-up of each owner's rows. Whole tables grouped here load faster than nested reads. */
function rowsBy<Row, T>(rows: Row[], ownerOf: (row: Row) => string, convert: (row: Row) => T): (owner: string) => T[] {
  const groups = new Map(Object.entries(groupBy(rows, ownerOf)));
  return (owner) => groups.get(owner)?.map(convert) ?? [];
}

const byGate = <Row extends { gate: string }, T>(rows: Row[], convert: (row: Row) => T) =>
  rowsBy(rows, (row) => row.gate, convert);

/** Parsed JSON shares its short strings and object shapes, so it takes much less memory than the driver's rows. */
const compact = <T>(rows: T[]): T[] => rows.map((row) => JSON.parse(JSON.stringify(row)) as T);

const stateIn = ({ stage, default: on, locked }: Omit<State, 'stage'> & { stage: Stage | null }): State | null =>
  stage && { stage, default: on, locked };

async function readReleases(): Promise<Release[]> {
  const observed = rowsBy(
    await database().observedVersion.findMany(IN_ORDER),
    (row) => row.release,
    ({ version, basis }) => ({ version, basis }),
  );
  const releases = await database().release.findMany(IN_ORDER);
  return releases.map((release) => ({ ...release, observed: observed(release.version) }));
}

async function readGates(): Promise<Gate[]> {
  const db = database();
  const cellKey = (row: { gate: string; release: string }) => `${row.gate} ${row.release}`;
  const requires = rowsBy(await db.requirement.findMany(IN_ORDER), cellKey, (row) => row.required);
  const cellsOf = byGate(await db.cell.findMany(IN_ORDER), ({ gate, ...cell }) => ({
    ...cell,
    requires: requires(cellKey({ gate, release: cell.release })),
  }));
  const involvedSigs = byGate(await db.involvement.findMany(IN_ORDER), (row) => row.sig);
  const keps = byGate(await db.gateKep.findMany(IN_ORDER), (row) => row.number);
  const components = byGate(await db.gateComponent.findMany(IN_ORDER), (row) => row.component);
  const prerequisites = byGate(await db.prerequisite.findMany(IN_ORDER), ({ gate, ...row }) => row);
  const aliases = byGate(await db.alias.findMany(IN_ORDER), (row) => row.alias);
  const patchDifferences = byGate(await db.patchDifference.findMany(IN_ORDER), (row) => ({
    version: row.version,
    state: stateIn(row),
  }));
  const componentDifferences = byGate(await db.componentDifference.findMany(IN_ORDER), (row) => ({
    release: row.release,
    component: row.component,
    state: stateIn(row),
  }));

  return (await db.gate.findMany(IN_ORDER)).map((gate) => {
    const cells = cellsOf(gate.name);
    return {
      ...gate,
      ...validated(gateJson, gate),
      components: components(gate.name),
      prerequisites: prerequisites(gate.name),
      involvedSigs: involvedSigs(gate.name),
      keps: keps(gate.name),
      aliases: aliases(gate.name),
      cells,
      history: historyOf(cells, gate.removedIn),
      patchDifferences: patchDifferences(gate.name),
      componentDifferences: componentDifferences(gate.name),
    } as Gate;
  });
}

async function readApi(): Promise<Catalog['api']> {
  const db = database();
  const releases = await db.apiRelease.findMany(IN_ORDER);
  const types = validated(apiTypeSchema.array(), await db.apiType.findMany(IN_ORDER));
  const fields = await db.field.findMany(IN_ORDER);
  return {
    from: releases[0]!.release,
    to: releases.at(-1)!.release,
    preRelease: releases.at(-1)!.preRelease,
    kinds: validated(apiKindSchema.array(), await db.apiKind.findMany(IN_ORDER)),
    types: Object.fromEntries(types.map(({ type, members }) => [type, members])),
    fields: withRest(fieldSchema, fields),
  };
}

const NOTES_THAT_PAGES_SHOW = {
  OR: [
    { article: { not: null } },
    { gist: { not: null } },
    { actionRequired: true },
    { downgrade: { not: null } },
    { links: { some: {} } },
  ],
};

/** The catalog, with only some of its notes. Call it inside `readConsistently`. */
export async function readCatalog(): Promise<CoreCatalog> {
  const db = database();
  const keps = await db.kep.findMany(IN_ORDER);
  const errata = await db.erratum.findMany(IN_ORDER);
  return {
    releases: await readReleases(),
    upcoming: await db.upcomingRelease.findMany(IN_ORDER),
    gates: compact(await readGates()),
    keps: compact(keps.map((kep) => ({ ...kep, ...validated(kepJson, kep) }))),
    planRevisions: validated(planRevisionSchema.array(), await db.planRevision.findMany(IN_ORDER)),
    errata: compact(errata.map((erratum) => ({ ...erratum, ...validated(erratumJson, erratum) }) as Erratum)),
    api: await readApi(),
    cel: withRest(celFeatureSchema, await db.celFeature.findMany(IN_ORDER)),
    options: {
      releases: await db.optionRelease.findMany(IN_ORDER),
      options: withRest(optionJson, await db.option.findMany(IN_ORDER)),
    },
    platforms: withRest(platformRowSchema, await db.platformFact.findMany(IN_ORDER)),
    articles: (await db.article.findMany(IN_ORDER)) as Catalog['articles'],
    notes: compact(await readNotes(NOTES_THAT_PAGES_SHOW)),
  };
}
