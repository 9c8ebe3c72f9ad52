import { mapValues, omit, pick } from 'es-toolkit';
import { featureJson, gateJson } from '@/lib/queries/answers';
import { requireGate, requireTarget, requireVersionFor, strictly } from '@/lib/queries/requests';
import { gatesMatching } from '@/lib/queries/search';
import { gateParameter, gateQuery, gatesQuery } from '@/lib/queries/schemas';
import type { Gate } from '@/lib/lifecycle/model';
import { linkTo } from '@/lib/lifecycle/notes';
import { basisAt, basisIn, newestRelease, stateAt } from '@/lib/lifecycle/releases';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { readQuestion } from '@/lib/search/question';
import { describeOnVersion, type GateVersion } from '@/lib/text/on-platform';
import { describeStanding } from '@/lib/text/standing';
import { counted, statusAt } from '@/lib/text/wording';
import { pinRelease, readFilters, timelinePath } from '@/lib/timeline/filters';
import { asOf, selectLanes } from '@/lib/timeline/select';
import { gateOnPath, gatePath } from '@/lib/urls';
import { briefNote, urlOf } from './brief';
import { pageArgument, paged } from './paging';
import { stringArgument, tool } from './tool';

function onRelease(gate: Gate, version: GateVersion, catalog: CatalogIndex) {
  const { target } = version;
  return {
    answer: describeOnVersion(gate, version, catalog),
    standing: describeStanding(gate, catalog),
    release: target.version,
    state: stateAt(gate, target),
    basis: basisAt(gate, target, catalog.releases),
    ...featureJson(gate, version, catalog),
  };
}

/** Of its removal, or else of its state in the newest release. */
const latestBasis = (gate: Gate, { releases }: CatalogIndex) =>
  basisIn(gate, gate.removedIn ?? newestRelease(releases).version, releases);

export const getGate = tool(
  {
    title: 'Look up a feature gate',
    description:
      'From which Kubernetes release a feature works, its gate’s stages and defaults, the API fields that it guards, and the release notes behind each step. With `release`: its state there, and how to set it.',
    args: {
      name: stringArgument(gateParameter.shape.name),
      release: stringArgument(gateQuery.shape.release.unwrap()).optional(),
      page: pageArgument,
    },
  },
  ({ catalog }, { name, release, page }) => {
    const gate = requireGate(catalog, name);
    const json = gateJson(gate, catalog);
    const version = release ? requireVersionFor(gate, release, catalog) : null;
    const notes = catalog.notesOf(gate.name).filter((note) => note.actionRequired || linkTo(note, gate.name)!.made);
    return {
      ...(version
        ? onRelease(gate, version, catalog)
        : { answer: json.standing, basis: latestBasis(gate, catalog), ...pick(json, ['works', 'needs']) }),
      ...pick(json, [
        'name',
        'summary',
        'scope',
        'sig',
        'components',
        'requires',
        'onByDefaultSince',
        'keeps',
        'doubts',
      ]),
      ...pick(json, ['history', 'removedIn', 'fate', 'outlook']),
      url: urlOf(
        version?.on
          ? gateOnPath(gate.name, { release: version.target.minor, platform: version.on.platform })
          : gatePath(gate.name, version?.target.minor),
      ),
      ...paged(
        {
          fields: json.fields.map((field) => omit(field, ['label', 'kinds', 'paths', 'example'])),
          notes: notes.map(briefNote),
        },
        page,
      ),
    };
  },
);

const { q, ...filterParameters } = pick(gatesQuery.shape, ['q', 'sig', 'release', 'stage', 'default', 'component']);

export const searchGates = tool(
  {
    title: 'Search feature gates',
    description:
      'Finds Kubernetes feature gates by a question in plain words, a symptom, a manifest’s field or a pasted error, best match first. The filters also work without `query`.',
    args: {
      query: stringArgument(q.unwrap()).optional(),
      ...mapValues(filterParameters, (parameter) => stringArgument(parameter.unwrap()).optional()),
      page: pageArgument,
    },
  },
  async ({ catalog, timeline }, { query, page, ...others }) => {
    const releases = catalog.releases.map(({ version }) => version);
    const asked = readQuestion(query ?? '', { releases, platforms: catalog.platforms });
    const version = others.release ?? asked.release;
    const minor = version && requireTarget(catalog, version).minor;
    const { filters } = strictly(readFilters({ ...others, q: query, release: minor }, timeline));
    const release = asOf(filters, timeline);
    const matches = await gatesMatching({ q: filters.q });
    const { lanes } = selectLanes(timeline, filters, matches);
    const gates = lanes.map(({ name, summary }) => {
      const gate = requireGate(catalog, name);
      return {
        name,
        matched: matches?.get(name)?.why ?? undefined,
        summary,
        standing: describeStanding(gate, catalog),
        status: statusAt(gate, release),
        basis: basisIn(gate, release, catalog.releases),
        url: urlOf(gateOnPath(name, { ...asked, release: asked.release && version })),
      };
    });
    const similar = query && gates.length === 0 ? catalog.nearestGates(query, 5).map(({ name }) => name) : undefined;
    return {
      answer: `${counted(gates.length, 'gate matches', 'gates match')}.`,
      similar,
      release,
      basis: requireTarget(catalog, release).basis,
      url: urlOf(timelinePath(pinRelease(filters, release))),
      ...paged({ gates }, page),
    };
  },
);
