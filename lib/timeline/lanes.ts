import { stepsOf } from '@/lib/lifecycle/changes';
import type { Basis, Catalog, Gate } from '@/lib/lifecycle/model';
import { notesByGate } from '@/lib/lifecycle/notes';
import { supportOf } from '@/lib/lifecycle/releases';
import { fieldTermsOf, type FieldTerm } from '@/lib/search/field-terms';

type Source = 'articles' | 'release-notes' | 'none';

/** As much of a gate as the timeline filters and draws. */
export interface Lane extends Pick<
  Gate,
  'name' | 'scope' | 'sig' | 'involvedSigs' | 'components' | 'aliases' | 'summary' | 'history' | 'removedIn'
> {
  sources: Source[];
  /** The releases in which it changed, oldest first. */
  changedIn: string[];
  fields?: FieldTerm[];
}

export interface Column {
  version: string;
  basis: Basis;
  supported: boolean;
}

export interface Timeline {
  columns: Column[];
  /** By name. */
  lanes: Lane[];
  sigs: string[];
  components: string[];
}

export function timelineOf(catalog: Pick<Catalog, 'gates' | 'releases' | 'notes' | 'api'>, today: string): Timeline {
  const notesOf = notesByGate(catalog.notes);
  const lanes = catalog.gates.map((gate): Lane => {
    const { name, scope, sig, involvedSigs, components, aliases, summary, history, removedIn } = gate;
    const cited = new Set(notesOf.get(name)?.map((note): Source => (note.article ? 'articles' : 'release-notes')));
    const sources: Source[] = cited.size > 0 ? [...cited] : ['none'];
    const changedIn = stepsOf(gate).map((step) => step.release);
    const fields = fieldTermsOf(catalog.api).get(name);
    const own = { name, scope, sig, involvedSigs, components, aliases, summary, history, removedIn };
    return { ...own, sources, changedIn, ...(fields && { fields }) };
  });
  const distinct = (values: string[]) => [...new Set(values)].sort();
  return {
    columns: catalog.releases.map((release) => ({
      version: release.version,
      basis: release.basis,
      supported: supportOf(release, today) === 'supported',
    })),
    lanes: lanes.sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1)),
    sigs: distinct(lanes.flatMap((lane) => [lane.sig, ...lane.involvedSigs])),
    components: distinct(lanes.flatMap((lane) => lane.components)),
  };
}
