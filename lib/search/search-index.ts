import { pick } from 'es-toolkit';
import type { Kep, Note } from '@/lib/lifecycle/model';
import { oncePer } from '@/lib/lifecycle/once-per';
import { firstRelease, lastRun } from '@/lib/lifecycle/state';
import { noteWords } from '@/lib/text/notes';
import { briefStanding } from '@/lib/text/standing';
import { notePath } from '@/lib/urls';
import type { CatalogIndex } from './catalog-index';
import { fieldTermsOf } from './field-terms';
import type { Findable } from './gate-match';

export interface IndexedGate extends Findable {
  keps: number[];
  standing: string;
  removed: boolean;
}

export interface IndexedNote extends Pick<Note, 'prs' | 'release'> {
  href: string;
  /** Its gist, else its text, else its facts. */
  words: string;
  modelWritten: boolean;
  /** The title of its article; null for an official note. */
  article: string | null;
  gates: string[];
}

/** All that the suggestions need, as plain JSON. */
export interface SearchIndex {
  gates: IndexedGate[];
  releases: string[];
  /** Dated, and not observed. */
  upcoming: string[];
  sigs: string[];
  keps: Pick<Kep, 'number' | 'title' | 'path'>[];
  /** Those with a pull request and a gist or a gate. */
  notes: IndexedNote[];
}

export const indexedNote = (note: Note, catalog: CatalogIndex): IndexedNote => ({
  ...pick(note, ['prs', 'release']),
  href: notePath(note),
  words: note.article && !note.gist ? '' : noteWords(note),
  modelWritten: note.gist !== null,
  article: catalog.article(note.article)?.title ?? null,
  gates: note.links.map(({ gate }) => gate),
});

export const searchIndexOf = oncePer((catalog: CatalogIndex): SearchIndex => ({
  gates: catalog.gates.map((gate) => ({
    ...pick(gate, ['name', 'aliases', 'summary', 'keps']),
    history: [{ from: firstRelease(gate), to: lastRun(gate).to }],
    fields: fieldTermsOf(catalog.api).get(gate.name),
    standing: briefStanding(gate, catalog),
    removed: gate.removedIn !== null,
  })),
  releases: catalog.releases.map(({ version }) => version),
  upcoming: catalog.upcoming.map(({ version }) => version),
  sigs: catalog.sigs,
  keps: catalog.keps.map((kep) => pick(kep, ['number', 'title', 'path'])),
  notes: catalog.notes
    .filter(({ prs, gist, links }) => prs.length > 0 && (gist || links.length > 0))
    .map((note) => indexedNote(note, catalog)),
}));
