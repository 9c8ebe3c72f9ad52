import MiniSearch, { type AsPlainObject, type Options } from 'minisearch';
import type { Kep } from '@/lib/lifecycle/model';
import type { OptionId } from '@/lib/lifecycle/options';
import type { PlatformRow } from '@/lib/lifecycle/platform';
import type { Symptom } from '@/lib/lifecycle/symptoms';
import type { FieldTerm } from './field-terms';
import type { Named } from './find-gate';
import { englishTerms, japaneseTerms, nameTerms } from './terms';

export interface Suggestion {
  kind: 'Gate' | 'SIG' | 'Release' | 'Note' | 'KEP' | 'Option' | 'API version' | 'Search';
  label: string;
  /** Why it matched, where the label does not show that; then what it is. */
  detail: string;
  href: string;
}

interface Subject {
  /** Unique in the index. A gate's is its name. */
  id: string;
  /** How likely it is to be what someone means, around 1. */
  weight: number;
  symptoms?: Omit<Symptom, 'about'>[];
}

export interface IndexedGate extends Subject, Named {
  kind: 'Gate';
  brief: string | null;
  standing: string;
  keps: number[];
  fields: FieldTerm[];
}

export interface IndexedOption extends Subject, Suggestion {
  kind: 'Option';
  option: OptionId;
  removed: boolean;
}

/** One kind in one API version. */
export interface IndexedApi extends Subject, Suggestion {
  kind: 'API version';
  apiKind: string;
  removed: boolean;
  /** A gate guards the whole kind. */
  gated: boolean;
}

export type Indexed = IndexedGate | IndexedOption | IndexedApi | (Subject & Suggestion & { kind: 'Note' | 'KEP' });

/** What MiniSearch indexes. A symptom is also a document of its own, whose id is its subject's, `#` and its place. */
export interface Document {
  id: string;
  name?: string;
  summary?: string;
  symptoms?: string;
  /** Fields, settings and KEP titles. */
  related?: string;
  notes?: string;
  symptom?: string;
}

export const ENGLISH: Options<Document> = {
  fields: ['name', 'summary', 'symptoms', 'related', 'notes', 'symptom'],
  tokenize: (text, field) => (field === 'name' ? nameTerms(text) : englishTerms(text)),
};

export const JAPANESE: Options<Document> = { fields: ['summary', 'symptoms', 'notes'], tokenize: japaneseTerms };

/** All that a search needs, as plain JSON. */
export interface StoredIndex {
  subjects: Indexed[];
  words: AsPlainObject;
  releases: string[];
  /** Dated, and not observed. */
  upcoming: string[];
  /** Only the rows that map versions. */
  platforms: PlatformRow[];
  sigs: string[];
  keps: Pick<Kep, 'number' | 'title'>[];
  /** Titles, by slug. */
  articles: Record<string, string>;
}

export interface SearchIndex extends Omit<StoredIndex, 'words'> {
  gates: IndexedGate[];
  byId: Map<string, Indexed>;
  english: MiniSearch<Document>;
  /** Loaded only for a text that has Japanese in it. */
  japanese?: MiniSearch<Document>;
}

export const loadIndex = ({ words, ...stored }: StoredIndex): SearchIndex => ({
  ...stored,
  gates: stored.subjects.filter((subject) => subject.kind === 'Gate'),
  byId: new Map(stored.subjects.map((subject) => [subject.id, subject])),
  english: MiniSearch.loadJS(words, ENGLISH),
});

export const loadJapanese = (words: AsPlainObject): MiniSearch<Document> => MiniSearch.loadJS(words, JAPANESE);
