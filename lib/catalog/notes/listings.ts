import { createHash } from 'node:crypto';
import { groupBy, maxBy, minBy, uniq } from 'es-toolkit';
import type { Note } from '@/lib/lifecycle/model';
import { addMinors, compareVersions, minorOf, versionOrder } from '@/lib/lifecycle/version';
import type { NoteEntry } from '@/lib/sources/note-entry';

/** One appearance of a note in one version's list. */
export interface Listing extends NoteEntry {
  /** `1.32.0`, `1.32.0-rc.1` or `1.32.4`. */
  version: string;
  source: string;
  commit?: string | null;
  withheld?: boolean;
}

export const digest = (text: string, length: number): string =>
  createHash('sha256').update(text).digest('hex').slice(0, length);

/** A text's letters and digits alone, so that markup, spacing and line endings do not tell two copies apart. */
export const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\]\([^()\s]{0,500}\)/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, '')
    .toLowerCase();

export const OFFICIAL = {
  article: null,
  anchor: null,
  position: null,
  gist: null,
  gatelessFeature: null,
  audience: [],
  downgrade: null,
  language: 'en',
} satisfies Partial<Note>;

const isPatch = ({ version }: Listing): boolean => !/^\d+\.\d+\.0(?:-|$)/.test(version);
const isPreRelease = ({ version }: Listing): boolean => version.includes('-');
const fullVersion = ({ version }: Listing): string => version.split('-')[0]!;

// alpha.0 is tagged where the previous minor branches off, so what it lists shipped in that one.
const landedIn = ({ version }: Listing): string => addMinors(version, version.endsWith('.0-alpha.0') ? -1 : 0);

/** The note came with a patch release, and no minor's own list has it. */
export const isPatchOnly = (note: Pick<Note, 'release' | 'backports'>): boolean =>
  note.backports.some((version) => minorOf(version) === note.release);

/** A commit is on one release branch. A patch's list whose commits are mostly another minor's is a faulty copy. */
function withoutFaultyPatches(listings: Listing[]): Listing[] {
  const committed = listings.filter(({ commit }) => commit);
  const byCommit = groupBy(committed, ({ commit }) => `#${commit}`);
  const isForeign = (listing: Listing) =>
    byCommit[`#${listing.commit}`]!.some(({ version }) => minorOf(version) !== minorOf(listing.version));
  const faulty = Object.values(groupBy(committed.filter(isPatch), ({ version }) => version)).flatMap((list) => {
    const foreign = list.filter(isForeign);
    return foreign.length > list.length / 2 ? list : foreign;
  });
  const dropped = new Set(faulty);
  return listings.filter((listing) => !dropped.has(listing));
}

const idOf = (listing: Listing): string =>
  listing.prs.length > 0
    ? `pr-${listing.prs[0]}`
    : `v${minorOf(listing.version).replace('.', '-')}-${digest(lettersOf(listing.text), 10)}`;

/** From here on a release's list is generated, so it leaves out only what was reverted or struck out. */
const FIRST_GENERATED_LIST = '1.18';

/** Tells whether a listing is of a pre-release whose release has a list in the same source, and is in none. */
function withdrawalsIn(listings: Listing[]): (listing: Listing) => boolean {
  const final = listings.filter((listing) => !isPatch(listing) && !isPreRelease(listing));
  const lists = new Set(final.map(({ source, version }) => `${source} ${version}`));
  const shipped = new Set(final.flatMap(({ prs }) => prs));
  return (listing) =>
    isPreRelease(listing) &&
    landedIn(listing) === minorOf(listing.version) &&
    compareVersions(landedIn(listing), FIRST_GENERATED_LIST) >= 0 &&
    lists.has(`${listing.source} ${fullVersion(listing)}`) &&
    !listing.prs.some((pr) => shipped.has(pr));
}

function noteOf(id: string, listings: Listing[]): Note {
  const [onMain, patches] = [listings.filter((listing) => !isPatch(listing)), listings.filter(isPatch)];
  const release = minBy(onMain.map(landedIn), versionOrder) ?? minorOf(maxBy(patches.map(fullVersion), versionOrder)!);
  const best = onMain.find((listing) => !isPreRelease(listing)) ?? onMain[0] ?? patches[0]!;
  // Hand-edited notes can tell of one pull request in several sections.
  const parts = listings.filter(({ version, source }) => version === best.version && source === best.source);
  const backports = patches.filter(
    ({ version }) => onMain.length === 0 || compareVersions(minorOf(version), release) < 0,
  );
  const labelled = (field: 'kinds' | 'sigs') => [best, ...listings].find((one) => one[field].length > 0)?.[field] ?? [];
  return {
    id,
    release,
    prs: uniq(parts.flatMap(({ prs }) => prs)),
    author: best.author ?? listings.find(({ author }) => author)?.author ?? null,
    kinds: labelled('kinds'),
    sigs: labelled('sigs'),
    keps: uniq([best, ...listings].flatMap(({ keps }) => keps)),
    actionRequired: listings.some(({ actionRequired }) => actionRequired),
    backports: uniq(backports.map(fullVersion)).sort(compareVersions),
    ...OFFICIAL,
    text: uniq(parts.map(({ text }) => text)).join('\n\n'),
    textSource: best.source,
    links: [],
  };
}

/** A cherry-pick has a number of its own, and its original's author or not; the words are what it copies. */
function withCherryPicks(notes: Note[]): Note[] {
  const wordsOf = (note: Note) => `#${lettersOf(note.text ?? '')}`;
  const picks = groupBy(notes.filter(isPatchOnly), wordsOf);
  const originals = groupBy(
    notes.filter((note) => !isPatchOnly(note)),
    wordsOf,
  );
  return notes.map((note) => {
    const words = wordsOf(note);
    if (isPatchOnly(note) || !picks[words] || originals[words]!.length > 1 || note.prs.length === 0) return note;
    const picked = picks[words].filter(
      (pick) => pick.prs[0]! > note.prs[0]! && compareVersions(pick.release, note.release) < 0,
    );
    return { ...note, backports: uniq([note, ...picked].flatMap(({ backports }) => backports)).sort(compareVersions) };
  });
}

export const byReleaseAndNumber = (a: Note, b: Note): number =>
  compareVersions(a.release, b.release) || (a.prs[0] ?? 0) - (b.prs[0] ?? 0) || (a.id < b.id ? -1 : 1);

/** One note for each pull request. Where listings differ in their words, the earlier in `listings` wins. */
export function notesOf(listings: Listing[]): Note[] {
  const isWithdrawn = withdrawalsIn(listings);
  const byId = groupBy(withoutFaultyPatches(listings), idOf);
  const notes = Object.entries(byId)
    .filter(([, group]) => !group.some(({ withheld }) => withheld))
    .map(([id, group]) => {
      const standing = group.filter((listing) => !isWithdrawn(listing));
      return standing.length > 0 ? noteOf(id, standing) : { ...noteOf(id, group), withdrawn: true };
    });
  // An entry can cite further pull requests. Each stays with its own note, or else with the first to cite it.
  const claimed = new Set(Object.values(byId).map(([listing]) => listing!.prs[0]));
  const claim = (pr: number, index: number) => index === 0 || (!claimed.has(pr) && claimed.add(pr));
  return withCherryPicks(notes.sort(byReleaseAndNumber).map((note) => ({ ...note, prs: note.prs.filter(claim) })));
}
