import { isEqual, omit, pick } from 'es-toolkit';
import { forecastRemovals, type BackTest, type Forecast } from '@/lib/lifecycle/forecast';
import type { Catalog, Cell, Gate, Note, Release, State } from '@/lib/lifecycle/model';
import { historyOf, stateOf } from '@/lib/lifecycle/state';
import { addMinors, minorRange } from '@/lib/lifecycle/version';

type Identity = Pick<Gate, 'name' | 'scope'>;
type Details = Pick<
  Gate,
  | 'summary'
  | 'aliases'
  | 'removedIn'
  | 'fate'
  | 'patchDifferences'
  | 'componentDifferences'
  | 'possibleBackports'
  | 'prerequisites'
> & {
  /** Those that read it. Empty where they are not known. */
  components: string[];
  forecast: Forecast | null;
};

/** A gate with all that the functions of lib/lifecycle need for its states. */
export type KnownGate = Identity & Details & Pick<Gate, 'cells' | 'history'>;

/** Equal cells of consecutive minors. Without a basis, each has that of its release. */
type Span = State & Partial<Pick<Cell, 'basis' | 'requires' | 'carriedFrom'>> & { from: string; to: string };

/** A gate as it travels: what is empty is left out, to keep the rules small. */
type PackedGate = Identity & Partial<Details> & { spans: Span[] };

export type ActionNote = Pick<Note, 'id' | 'release' | 'backports' | 'prs' | 'gist' | 'audience'> & { gates: string[] };

/** All that the check knows about Kubernetes, as plain JSON. */
export interface CheckRules extends Pick<Catalog, 'options' | 'platforms'> {
  releases: Release[];
  gates: PackedGate[];
  /** The official notes that call for action. */
  notes: ActionNote[];
  backTest: BackTest;
}

const withoutEmpty = <T extends object>(fields: T): Partial<T> =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value && Object.keys(value).length > 0),
  ) as Partial<T>;

const basesOf = (releases: Release[]) => new Map(releases.map(({ version, basis }) => [version, basis]));

export function rulesOf(catalog: Pick<Catalog, 'gates' | 'releases' | 'notes' | 'options' | 'platforms'>): CheckRules {
  const { gates, releases, notes, options, platforms } = catalog;
  const { forecasts, backTest } = forecastRemovals(gates, releases);
  const bases = basesOf(releases);

  function spansOf(cells: Cell[]): Span[] {
    const spans: Span[] = [];
    for (const { release, basis, requires, carriedFrom, ...state } of cells) {
      const own = withoutEmpty({ basis: basis === bases.get(release) ? undefined : basis, requires, carriedFrom });
      const facts = { ...stateOf(state), ...own };
      const last = spans.at(-1);
      if (last?.to === addMinors(release, -1) && isEqual(omit(last, ['from', 'to']), facts)) last.to = release;
      else spans.push({ from: release, to: release, ...facts });
    }
    return spans;
  }

  const pack = (gate: Gate): PackedGate => ({
    name: gate.name,
    scope: gate.scope,
    spans: spansOf(gate.cells),
    ...withoutEmpty({
      summary: gate.summary,
      aliases: gate.aliases.filter((alias) => /^\w+$/.test(alias)),
      removedIn: gate.removedIn,
      fate: gate.fate,
      patchDifferences: gate.patchDifferences,
      componentDifferences: gate.componentDifferences,
      possibleBackports: gate.possibleBackports,
      prerequisites: gate.prerequisites,
      components: gate.componentsReason ? gate.components : [],
      forecast: forecasts.get(gate.name),
    }),
  });

  return {
    releases,
    gates: gates.map(pack),
    notes: notes
      .filter(({ actionRequired, article }) => actionRequired && article === null)
      .map((note) => ({
        ...pick(note, ['id', 'release', 'backports', 'prs', 'gist', 'audience']),
        gates: note.links.map(({ gate }) => gate),
      })),
    backTest,
    options,
    platforms,
  };
}

const NO_DETAILS: Details = {
  summary: null,
  aliases: [],
  removedIn: null,
  fate: null,
  patchDifferences: [],
  componentDifferences: [],
  possibleBackports: [],
  prerequisites: [],
  components: [],
  forecast: null,
};

export function gatesOf({ gates, releases }: CheckRules): KnownGate[] {
  const bases = basesOf(releases);
  const cellsOf = ({ from, to, basis, requires = [], carriedFrom = null, ...state }: Span): Cell[] =>
    minorRange(from, to).map((release) => ({
      ...state,
      release,
      basis: basis ?? bases.get(release)!,
      requires,
      carriedFrom,
      requiresCarriedFrom: null,
    }));

  return gates.map(({ spans, ...gate }) => {
    const cells = spans.flatMap(cellsOf);
    return { ...NO_DETAILS, ...gate, cells, history: historyOf(cells, gate.removedIn ?? null) };
  });
}
