import path from 'node:path';
import { union } from 'es-toolkit';
import type { Note } from '@/lib/lifecycle/model';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import { parseNotesJson } from '@/lib/sources/notes-json';
import { parseNotesMarkdown, type MarkdownNote } from '@/lib/sources/notes-markdown';
import { readEach, type Problem, type Reading } from '@/lib/sources/reading';
import { byReleaseAndNumber, isPatchOnly, notesOf, type Listing } from './listings';

const SIG_RELEASE = 'kubernetes/sig-release';
const PUBLISHED = 'kubernetes-sigs/release-notes';
const CHANGELOGS = 'kubernetes/kubernetes';
const DRAFTS = 'releases/release-1.+([0-9])/{,release-notes/}release-notes-draft';

function versionInName(file: string): string {
  const [, minor, rest = '.0'] = /(1\.\d+)(\.\d+(?:-(?:alpha|beta|rc)\.\d+)?)?/.exec(file) ?? [];
  if (!minor) throw new Error('its name holds no version');
  return minor + rest;
}

function readJson(root: string, pattern: string, source: string): Reading<Listing> {
  const passedOver: Problem[] = [];
  const { records, problems } = readEach(root, [pattern], (json, file) => {
    const { notes, faults } = parseNotesJson(json);
    passedOver.push(...faults.map((reason) => ({ file: path.posix.join(path.basename(root), file), reason })));
    const version = versionInName(file);
    return notes.map((note) => ({ ...note, version, source }));
  });
  return { records, problems: [...problems, ...passedOver] };
}

/** A file that stops in the middle of a line was cut short, and its last entry too if that stops before its credit ends. */
function wholeEntries(markdown: string): MarkdownNote[] {
  const entries = parseNotesMarkdown(markdown);
  const [before, last] = [entries.at(-2), entries.at(-1)];
  if (!before?.prs.length || !last || !markdown.trimEnd().endsWith(last.text.slice(-3)) || /[\r\n]$/.test(markdown))
    return entries;
  return last.author === null || /\[[^\]]{0,300}$/.test(last.text) ? entries.slice(0, -1) : entries;
}

/**
 * A changelog's entries, each under its version. What stands above the first version is its table of contents, and
 * what a patch lists without a pull request is the small print of a security notice.
 */
export function changelogListings(markdown: string, source: string): Listing[] {
  return wholeEntries(markdown).flatMap(({ version, ...entry }) =>
    version && (entry.prs.length > 0 || /^1\.\d+\.0$/.test(version)) ? { ...entry, version, source } : [],
  );
}

function orRefuse(listings: Listing[]): Listing[] {
  if (listings.length === 0) throw new Error('it holds no notes');
  return listings;
}

/** Reads whichever of sig-release, release-notes and kubernetes the folder holds. */
export function readOfficialNotes(upstreamDir: string): Reading<Note> {
  const checkout = (name: string) => path.join(upstreamDir, name);
  const drafts = readJson(checkout('sig-release'), `${DRAFTS}.json`, SIG_RELEASE);
  const published = readJson(checkout('release-notes'), 'src/assets/release-notes-*.json', PUBLISHED);
  const inJson = new Set(drafts.records.map(({ version }) => version));
  const markdown = readEach(checkout('sig-release'), [`${DRAFTS}.md`], (text, file) => {
    const version = versionInName(file);
    if (inJson.has(version)) return [];
    return orRefuse(wholeEntries(text).map((entry) => ({ ...entry, version, source: SIG_RELEASE })));
  });
  const changelogs = readEach(checkout('kubernetes'), ['CHANGELOG/CHANGELOG-1.+([0-9]).md'], (text) =>
    orRefuse(changelogListings(text, CHANGELOGS)),
  );
  // The release team's edited words come first.
  const readings = [drafts, published, markdown, changelogs];
  return {
    records: notesOf(readings.flatMap(({ records }) => records)),
    problems: readings.flatMap(({ problems }) => problems),
  };
}

/** The release team's edited words rank highest, and an imported file, whose age is not known, lowest. */
const rankOfWords = ({ text, textSource }: Note): number =>
  text === null ? -Infinity : [CHANGELOGS, PUBLISHED, SIG_RELEASE].indexOf(textSource!);

/** A reading of fewer files sees less, so the note keeps its date and every fact that it had. */
function mergeNote(base: Note, extra: Note): Note {
  const isBackport = (version: string) => compareVersions(minorOf(version), base.release) < (isPatchOnly(base) ? 1 : 0);
  return {
    ...base,
    author: extra.author ?? base.author,
    kinds: union(base.kinds, extra.kinds),
    sigs: union(base.sigs, extra.sigs),
    keps: union(base.keps, extra.keps),
    // The bundle and the release team's lists are of releases; only a changelog may have told of a pre-release.
    ...(extra.withdrawn && base.text !== null && rankOfWords(base) <= 0 && { withdrawn: true }),
    actionRequired: base.actionRequired || extra.actionRequired,
    backports: union(base.backports, extra.backports.filter(isBackport)).sort(compareVersions),
    ...(rankOfWords(extra) >= rankOfWords(base) && { text: extra.text, textSource: extra.textSource }),
  };
}

export function mergeNotes(base: Note[], extra: Note[]): Note[] {
  const merged = new Map(base.map((note) => [note.id, note]));
  for (const note of extra) {
    const known = merged.get(note.id);
    merged.set(note.id, known ? mergeNote(known, note) : note);
  }
  return [...merged.values()].sort(byReleaseAndNumber);
}
