import { pick, uniqBy } from 'es-toolkit';
import type { Note } from '@/lib/lifecycle/model';
import { PLATFORM_NAMES } from '@/lib/lifecycle/platform';
import { platformLabel } from '@/lib/lifecycle/platform-version';
import { minorOf, parseVersion } from '@/lib/lifecycle/version';
import { quoted, sigName } from '@/lib/text/wording';
import { gateOnPath, releasePath, sigPath, withQuery } from '@/lib/urls';
import { kepEntry, noteEntry } from './entries';
import { findGate } from './find-gate';
import { nearestNames, squash } from './nearest';
import { LONGEST_NOTE_SEARCH } from './note-filters';
import { pullRequestIn } from './query';
import { readQuestion, type Question } from './question';
import { rank } from './ranking';
import type { IndexedGate, SearchIndex, Suggestion } from './search-index';
import { isTelling, latinWords } from './terms';

const MOST_RANKED = 10;

/** So that a page of notes or of one flag's components does not bury the gates. */
const MOST_OF_A_KIND: Partial<Record<Suggestion['kind'], number>> = { Note: 3, KEP: 2, Option: 5, 'API version': 5 };

type OfGate = (gate: IndexedGate, why?: string | null) => Suggestion;

function gateSuggester({ platforms }: SearchIndex, { release, platform }: Question): OfGate {
  const on = release ? platformLabel(platforms, { platform, version: release }) : platform && PLATFORM_NAMES[platform];
  return ({ name, brief, standing }, why) => ({
    kind: 'Gate',
    label: name,
    // The standing is upstream's, and a platform may differ.
    detail: [why ?? brief, platform ? `Upstream: ${standing}` : standing, on && `Opens on ${on}`]
      .filter(Boolean)
      .join(' · '),
    href: gateOnPath(name, { release, platform }),
  });
}

function ranked(index: SearchIndex, words: string, ofGate: OfGate): Suggestion[] {
  const found = rank(index, words);
  const counts = new Map<string, number>();
  return found
    .filter(({ subject: { kind } }) => {
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return counts.get(kind)! <= (MOST_OF_A_KIND[kind] ?? MOST_RANKED);
    })
    .slice(0, MOST_RANKED)
    .map(({ subject, why }) =>
      subject.kind === 'Gate' ? ofGate(subject, why) : pick(subject, ['kind', 'label', 'detail', 'href']),
    );
}

function matchingSigs({ sigs }: SearchIndex, text: string): Suggestion[] {
  const typed = squash(text).replace(/^sig/, '');
  const begun = sigs.filter((sig) => typed.length > 1 && squash(sig).startsWith(typed));
  const found = begun.length > 0 || typed.length < 6 ? begun : nearestNames(typed, sigs, 1);
  return found.map((sig) => ({
    kind: 'SIG',
    label: `SIG ${sigName(sig)}`,
    detail: 'Its gates and plans',
    href: sigPath(sig),
  }));
}

function matchingRelease({ releases, upcoming }: SearchIndex, version: string): Suggestion[] {
  const minor = minorOf(version);
  if (releases.includes(minor))
    return [{ kind: 'Release', label: version, detail: 'What changed', href: releasePath(version) }];
  const detail = 'Scheduled, and not observed';
  return upcoming.includes(minor) ? [{ kind: 'Release', label: minor, detail, href: releasePath(minor) }] : [];
}

const ABOUT_A_RELEASE = /^(new|chang\w+|releases?|notes|upgrad\w+|version)$/i;

/** "1.32", "EKS 1.32" and "what is new in 1.32" ask for the release itself. */
const releaseAskedFor = ({ words, release }: Question): string | null =>
  latinWords(words).some((word) => isTelling(word) && !ABOUT_A_RELEASE.test(word)) || /[^\0-\x7f]/.test(words)
    ? null
    : release;

/** By number or whole title: its main gate, the KEP, then its other gates. */
function matchingKep({ gates, keps }: SearchIndex, text: string, ofGate: OfGate): Suggestion[] {
  const number = Number(
    (/^#?(\d{1,5})$/.exec(text) ?? /(?:\bkep\W*|\/enhancements\/issues\/)(\d{1,5})\b/i.exec(text))?.[1],
  );
  const title = /\s/.test(text) && squash(text);
  return keps
    .filter((kep) => kep.number === number || (title && squash(kep.title) === title))
    .flatMap((kep) => {
      const own = gates.filter((gate) => gate.keps.includes(kep.number)).sort((a, b) => b.weight - a.weight);
      return own.map((gate) => ofGate(gate, `KEP-${kep.number}`)).toSpliced(1, 0, kepEntry(kep));
    });
}

function ofNotes({ gates, articles }: SearchIndex, notes: Note[], ofGate: OfGate): Suggestion[] {
  const officialFirst = notes.toSorted((a, b) => Number(a.article !== null) - Number(b.article !== null));
  const linked = notes.flatMap(({ links }) => links.flatMap(({ gate }) => findGate(gates, gate) ?? []));
  return [
    ...officialFirst.map((note) => noteEntry(note, articles)),
    ...linked.map((gate) => ofGate(gate, 'The note is about it')),
  ];
}

/** What the search box offers, best first. `notes` are those of the pull request that the text names. */
export function suggest(index: SearchIndex, typed: string, notes: Note[] = []): Suggestion[] {
  const text = typed.trim();
  if (text === '') return [];
  const question = readQuestion(text, index);
  const { words } = question;
  const ofGate = gateSuggester(index, question);
  const release = matchingRelease(index, parseVersion(text) ?? releaseAskedFor(question) ?? '');
  const isNumber = release.length > 0 || pullRequestIn(text) !== null || /^kep\W*\d+$/i.test(text);
  const found = isNumber ? [] : ranked(index, words, ofGate);
  const inNotes: Suggestion = {
    kind: 'Search',
    label: `Notes with ${quoted(text)}`,
    detail: 'Search every note',
    href: withQuery('/notes', { q: text.slice(0, LONGEST_NOTE_SEARCH) }),
  };
  return uniqBy(
    [
      ...found.slice(0, findGate(index.gates, words) ? 1 : 0),
      ...release,
      ...ofNotes(index, notes, ofGate),
      ...matchingKep(index, words, ofGate),
      ...matchingSigs(index, words),
      ...found,
      inNotes,
    ],
    ({ kind, href, detail }) => (kind === 'API version' ? href + detail : href),
  );
}
