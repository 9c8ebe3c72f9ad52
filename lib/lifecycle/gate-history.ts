import { groupBy } from 'es-toolkit';
import { patchStepsOf, stepsIn, type GradedStep, type PatchStep } from './changes';
import type { Basis, Cell, ComponentDifference, Erratum, Gate, Note, Release } from './model';
import { linkTo } from './notes';
import { basisIn } from './releases';
import { cellAt, firstRelease } from './state';
import { compareVersions, minorOf } from './version';

/** All that a gate's page says about one release. */
export interface HistoryEntry {
  release: Release;
  cell: Cell | null;
  basis: Basis;
  step: GradedStep | null;
  patchSteps: PatchStep[];
  components: ComponentDifference[];
  errata: Erratum[];
  possibleBackport: boolean;
  /** The official notes that made the step. */
  made: Note[];
  /** Articles, and notes that ask for action: never folded away. */
  prominent: Note[];
  mentions: Note[];
  /** By an official note's id: the articles' entries on its pull request, which are in none of the lists above. */
  retold: Record<string, Note[]>;
}

/** Newest first: each release of the gate's life, and any other that something is said about. */
export function historyEntries(gate: Gate, releases: Release[], notes: Note[], errata: Erratum[]): HistoryEntry[] {
  const alive = (version: string) =>
    compareVersions(firstRelease(gate), version) <= 0 && compareVersions(version, gate.removedIn ?? version) <= 0;
  return releases.toReversed().flatMap((release) => {
    const { version } = release;
    const [step = null] = stepsIn([gate], version, releases);
    const patchSteps = patchStepsOf(gate, release);
    const backported = (note: Note) =>
      patchSteps.length > 0 && note.backports.some((patch) => minorOf(patch) === version);
    const own = notes.filter((note) => note.release === version || (backported(note) && linkTo(note, gate.name)!.made));
    const made = own.filter(
      (note) => !note.article && linkTo(note, gate.name)!.made && (step || patchSteps.length > 0),
    );
    const officialOf = ({ article, prs }: Note) =>
      article ? [...made, ...own].find((note) => !note.article && note.prs.some((pr) => prs.includes(pr))) : undefined;
    const retold = groupBy(own.filter(officialOf), (note) => officialOf(note)!.id);
    const others = own.filter((note) => !made.includes(note) && !officialOf(note));
    const isProminent = (note: Note) => note.article !== null || note.actionRequired || note.id in retold;
    const entry: HistoryEntry = {
      release,
      cell: cellAt(gate, version),
      basis: basisIn(gate, version, releases),
      step,
      patchSteps,
      components: gate.componentDifferences.filter((difference) => difference.release === version),
      errata: errata.filter(({ from }) => from === version),
      possibleBackport: gate.possibleBackports.includes(version),
      made,
      retold,
      prominent: others.filter(isProminent),
      mentions: others.filter((note) => !isProminent(note)),
    };
    const remarkable = [own, patchSteps, entry.components, entry.errata].some((list) => list.length > 0);
    return alive(version) || remarkable || entry.possibleBackport ? entry : [];
  });
}

/** Gathers each stretch of releases in which nothing happened to the gate into one list. */
export function foldQuiet(entries: HistoryEntry[], gate: Pick<Gate, 'cells'>): (HistoryEntry | HistoryEntry[])[] {
  const parts: (HistoryEntry | HistoryEntry[])[] = [];
  for (const entry of entries) {
    const { step, cell, patchSteps, components, errata, prominent, possibleBackport } = entry;
    const isRemarked = possibleBackport || [patchSteps, components, errata, prominent].some(({ length }) => length > 0);
    const last = parts.at(-1);
    if (step || isRemarked || cell === gate.cells[0]) parts.push(entry);
    else if (Array.isArray(last)) last.push(entry);
    else parts.push([entry]);
  }
  return parts;
}
