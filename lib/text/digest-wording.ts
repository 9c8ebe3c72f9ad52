import type { Digest } from '@/lib/lifecycle/digest';
import type { DigestEntry, DigestSectionId, DigestStep } from '@/lib/lifecycle/digest-sections';
import type { Article, State } from '@/lib/lifecycle/model';
import type { NoteWording } from './notes';

export const LANGUAGES = ['en', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Every word of a digest but its summaries and gists, in one language. */
export interface DigestWording extends NoteWording {
  language: Language;
  /** Between two sentences. */
  space: string;
  title: (digest: Digest) => string;
  /** The opening paragraph. */
  overview: (digest: Digest) => string;
  caveat: (digest: Digest) => string | null;
  headings: Record<DigestSectionId | 'flags' | 'metrics' | 'articles' | 'sources', string>;
  /** It says only what the digest's head has not. */
  step: (step: DigestStep, digest: Digest) => string;
  state: (state: State | null) => string;
  /** For a step whose note is not under it: that it has none, or that it stands in an earlier entry. */
  missingNote: (entry: DigestEntry) => string | null;
  /** Leads the pull requests of the notes that have no words. */
  unworded: (count: number) => string;
  backport: (patch: string) => string;
  articleCredits: (article: Article) => string[];
  compiledBy: (link: string) => string;
  /** Where the words come from, each said once. */
  credits: (digest: Digest) => string[];
  /** For the person who runs Gatewatch, and so no part of the article. */
  syncHint: (count: number) => string;
  labels: Record<'note' | 'tables' | 'copyLink' | 'copyMarkdown' | 'allSigs', string>;
}
