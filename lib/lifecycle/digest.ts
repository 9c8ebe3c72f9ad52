import { pick, uniq } from 'es-toolkit';
import { patchStepsOf, stepsIn } from './changes';
import { arrange, type DigestNote, type DigestSection, type DigestStep } from './digest-sections';
import type { Article, Basis, Catalog, Kep, Note } from './model';
import { notesThatMade } from './notes';
import { concerning, withConcerns } from './sig-notes';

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

/** The steps of the gates that the digest's SIGs own, and not those that only touch them. */
const ownSteps = (digest: Digest): DigestStep[] =>
  stepsOfDigest({ sections: digest.sections.filter(({ id }) => id !== 'touched') });

/** What the opening paragraph tells of. */
export function highlightsOf(digest: Digest) {
  const own = ownSteps(digest);
  const that = (kind: DigestStep['kinds'][number]) => own.filter(({ kinds }) => kinds.includes(kind));
  const names = (steps: DigestStep[]) => steps.map(({ gate }) => gate);
  const notes = notesOfDigest(digest);
  return {
    gates: own.length,
    touched: stepsOfDigest(digest).length - own.length,
    notes: notes.length,
    actions: notes.filter(({ actionRequired }) => actionRequired).length,
    added: that('added').length,
    removed: that('removed').length,
    nowGa: names(that('promoted').filter(({ after }) => after!.stage === 'ga')),
    nowOn: names(that('default-on')),
    nowOff: names(that('default-off')),
  };
}

export const unwordedNotes = ({ sections }: Digest): DigestNote[] => sections.flatMap(({ unworded }) => unworded);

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
        keeps: gate.feature?.keeps ?? null,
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

/** Texts in another language, by the gate's name or the note's id. */
export type Translations = Record<string, string | undefined>;

/** The summaries and gists that have a translation take it, and the others stay as they are. */
export function translateDigest(digest: Digest, texts: Translations): Digest {
  const translatedNote = (note: DigestNote): DigestNote =>
    note.gist && texts[note.id] ? { ...note, gist: texts[note.id]!, translated: true } : note;
  const translatedStep = (step: DigestStep): DigestStep =>
    step.summary && texts[step.gate] ? { ...step, summary: texts[step.gate]!, translated: true } : step;
  const sections = digest.sections.map((section) => ({
    ...section,
    entries: section.entries.map(({ step, notes, keps }) => ({
      step: step && translatedStep(step),
      notes: notes.map(translatedNote),
      keps,
    })),
  }));
  return { ...digest, sections };
}

/** What `translateDigest` looks up. */
export const keysOfDigest = (digest: Digest): string[] => [
  ...stepsOfDigest(digest).map(({ gate }) => gate),
  ...notesOfDigest(digest).map(({ id }) => id),
];
