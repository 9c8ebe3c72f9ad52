import { z } from 'zod';
import { searchNotes } from '@/lib/db/notes';
import { gatesMatching } from '@/lib/queries/search';
import { readNoteFilters } from '@/lib/search/note-filters';
import { readFilters } from '@/lib/timeline/filters';
import { selectLanes } from '@/lib/timeline/select';
import {
  comparisonJson,
  gateBrief,
  gateJson,
  noteJson,
  featureJson,
  releaseDates,
  releaseJson,
} from '@/lib/queries/answers';
import { digestJson, findDigest } from '@/lib/queries/digest';
import {
  requireComparison,
  requireGate,
  requireNarrowing,
  requireReport,
  requireVersionFor,
  strictly,
} from '@/lib/queries/requests';
import { checked, route, type Call } from './route';
import * as schemas from '@/lib/queries/schemas';
import { kepJson, requireKep } from '@/lib/queries/keps';

const nothing = z.object({});

/** The schemas check each request, type each answer, and make the OpenAPI document. */
function endpoint<Path extends z.ZodObject, Search extends z.ZodObject, Answer extends z.ZodType>(
  spec: { path: string; summary: string; params: Path; query: Search; answer: Answer },
  respond: (call: Call<z.output<Path>>, query: z.output<Search>) => z.input<Answer> | Promise<z.input<Answer>>,
) {
  const GET = route(async (call) =>
    Response.json(
      await respond({ ...call, params: checked(spec.params, call.params) }, checked(spec.query, call.query)),
    ),
  );
  return { ...spec, GET };
}

export const ENDPOINTS = {
  listGates: endpoint(
    {
      path: '/gates',
      summary: 'The timeline’s gates',
      params: nothing,
      query: schemas.gatesQuery,
      answer: schemas.gatesAnswer,
    },
    async ({ timeline, query }) => {
      const { filters } = strictly(readFilters(query, timeline));
      return { gates: selectLanes(timeline, filters, await gatesMatching(query)).lanes.map(gateBrief) };
    },
  ),
  getGate: endpoint(
    {
      path: '/gates/{name}',
      summary: 'A gate, with its notes',
      params: schemas.gateParameter,
      query: schemas.gateQuery,
      answer: schemas.gateAnswer,
    },
    ({ catalog, params }, { release }) => {
      const gate = requireGate(catalog, params.name);
      return {
        ...gateJson(gate, catalog),
        ...(release && featureJson(gate, requireVersionFor(gate, release, catalog), catalog)),
      };
    },
  ),
  getKep: endpoint(
    {
      path: '/keps/{number}',
      summary: 'A KEP’s gates, and every revision of its plan',
      params: schemas.kepParameter,
      query: nothing,
      answer: schemas.kepAnswer,
    },
    ({ catalog, params }) => kepJson(requireKep(catalog, params.number), catalog),
  ),
  listReleases: endpoint(
    { path: '/releases', summary: 'Every release', params: nothing, query: nothing, answer: schemas.releasesAnswer },
    ({ catalog, today }) => ({
      releases: catalog.releases.map((release) => ({
        release: release.version,
        basis: release.basis,
        ...releaseDates(release, today),
        observed: release.observed.map(({ version }) => version),
      })),
      upcoming: catalog.upcoming.map(({ version, date, endOfLife }) => ({ release: version, date, endOfLife })),
    }),
  ),
  getRelease: endpoint(
    {
      path: '/releases/{version}',
      summary: 'The gates that a release accepts, and its changes',
      params: schemas.versionParameter,
      query: schemas.narrowingQuery,
      answer: schemas.releaseAnswer,
    },
    ({ catalog, params, query, today }) =>
      releaseJson(requireReport(catalog, params.version, ...requireNarrowing(query, catalog)), today),
  ),
  getDigest: endpoint(
    {
      path: '/releases/{version}/digest',
      summary: 'A release as an article, for some SIGs or all',
      params: schemas.versionParameter,
      query: schemas.digestQuery,
      answer: schemas.digestAnswer,
    },
    async (call) => digestJson(await findDigest(call, call.params.version, call.query)),
  ),
  compareReleases: endpoint(
    {
      path: '/compare/{range}',
      summary: 'The changes between two releases',
      params: schemas.rangeParameter,
      query: schemas.narrowingQuery,
      answer: schemas.comparisonAnswer,
    },
    ({ catalog, params, query }) =>
      comparisonJson(requireComparison(catalog, params.range, ...requireNarrowing(query, catalog)), catalog),
  ),
  searchNotes: endpoint(
    {
      path: '/notes',
      summary: 'Notes, newest first',
      params: nothing,
      query: schemas.notesQuery,
      answer: schemas.notesAnswer,
    },
    async ({ catalog, snapshot, query }, { pageSize }) => {
      const { filters } = strictly(readNoteFilters(query, catalog, snapshot.noteFacets));
      const { notes, total } = await searchNotes({ ...filters, pageSize });
      return { notes: notes.map(noteJson), total, page: filters.page, pageSize };
    },
  ),
};
