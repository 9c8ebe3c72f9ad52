import { pick, uniq } from 'es-toolkit';
import { patchStepsOf, stepsIn, type GradedStep, type PatchStep } from './changes';
import { arrange, type DigestNote, type DigestSection, type DigestStep } from './digest-sections';
import type { Article, Basis, Catalog, Fate, Kep, Note } from './model';
import { notesThatMade } from './notes';
import { concerning, withConcerns } from './sig-notes';

/** A gate's step, with what an article says around it. */
export interface DigestStep extends GradedStep {
  owner: string;
  /** The owner, and the SIGs that its notes are labelled with. */
  concerns: string[];
  summary: string | null;
  keps: number[];
  /** What became of the feature, where this step removes the gate for good. */
  fate: Fate | null;
  /** The step ends at the newest patch, so these explain a note that says otherwise. */
  inPatches: PatchStep[];
  /** The notes that made it. Each stands once in the digest, so maybe in an earlier entry. */
  madeBy: Pick<Note, 'id' | 'prs'>[];
}

/** One release as an article, in plain data. */
export interface Digest {
  release: string;
  date: string | null;
  basis: Basis;
  /** Empty for all of them. */
  sigs: string[];
  /** In reading order; none is empty. */
  sections: DigestSection[];
  /** The KEPs that the entries cite, where the catalog has them. */
  keps: Pick<Kep, 'number' | 'title' | 'path'>[];
  /** Community articles on the same release and SIGs. */
  articles: Article[];
  /** False where the sources have no official notes for the release. */
  hasNotes: boolean;
}

export const stepsOfDigest = ({ sections }: Pick<Digest, 'sections'>): DigestStep[] =>
  sections.flatMap(({ entries }) => entries.flatMap(({ step }) => step ?? []));

export const notesOfDigest = ({ sections }: Pick<Digest, 'sections'>) =>
  sections.flatMap(({ entries, unworded }) => [...entries.flatMap(({ notes }) => notes), ...unworded]);

function citedKeps(sections: DigestSection[], keps: Digest['keps']): Digest['keps'] {
  const cited = new Set(sections.flatMap(({ entries }) => entries.flatMap((entry) => entry.keps)));
  return keps.filter(({ number }) => cited.has(number)).map((kep) => pick(kep, ['number', 'title', 'path']));
}

/** For all SIGs. `minor` is one of the catalog's releases, and `notes` are all of that release's. */
export function digestOf(
  catalog: Pick<Catalog, 'gates' | 'releases' | 'keps' | 'articles'>,
  minor: string,
  notes: Note[],
): Digest {
  const release = catalog.releases.find(({ version }) => version === minor)!;
  const { date, basis } = release;
  const official = notes.filter((note) => note.article === null && note.release === minor);
  const steps = catalog.gates.flatMap((gate) =>
    stepsIn([gate], minor, catalog.releases).map((step): DigestStep => {
      const made = notesThatMade(step, official);
      return {
        ...step,
        owner: gate.sig,
        concerns: uniq([gate.sig, ...made.flatMap(({ sigs }) => sigs)]),
        summary: gate.summary,
        keps: gate.keps,
        fate: gate.removedIn === minor ? gate.fate : null,
        inPatches: patchStepsOf(gate, release),
        madeBy: made.map((note) => pick(note, ['id', 'prs'])),
      };
    }),
  );
  const kepsOf = new Map(catalog.gates.map(({ name, keps }) => [name, keps]));
  const cited = withConcerns(official, catalog.gates).map((note) => ({
    ...note,
    keps: note.keps.length > 0 ? note.keps : uniq(note.links.flatMap(({ gate }) => kepsOf.get(gate) ?? [])),
  }));
  const sections = arrange(steps, cited, []);
  return {
    release: minor,
    date,
    basis,
    sigs: [],
    sections,
    keps: citedKeps(sections, catalog.keps),
    articles: catalog.articles.filter(({ release }) => release === minor),
    hasNotes: official.length > 0,
  };
}

/** Narrows the digest of all SIGs. */
export function digestFor(digest: Digest, sigs: string[]): Digest {
  if (sigs.length === 0) return digest;
  const sections = arrange(concerning(stepsOfDigest(digest), sigs), concerning(notesOfDigest(digest), sigs), sigs);
  return {
    ...digest,
    sigs,
    sections,
    keps: citedKeps(sections, digest.keps),
    articles: digest.articles.filter(({ sig }) => sig === null || sigs.includes(sig)),
  };
}

/** Every SIG that the digest has something for. */
export const sigsOfDigest = (digest: Digest): string[] =>
  uniq([...stepsOfDigest(digest), ...notesOfDigest(digest)].flatMap(({ concerns }) => concerns)).sort();
