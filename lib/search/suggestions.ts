import { uniqBy } from 'es-toolkit';
import { minorOf, parseVersion } from '@/lib/lifecycle/version';
import { noteTitle } from '@/lib/text/notes';
import { quoted, sigName } from '@/lib/text/wording';
import { gatePath, kepPath, releasePath, sigPath, withQuery } from '@/lib/urls';
import { findGate, nearestGates } from './find-gate';
import { matchGates, NAME_SCORES } from './gate-match';
import { nearestNames, squash } from './nearest';
import { LONGEST_NOTE_SEARCH } from './note-filters';
import type { IndexedGate, IndexedNote, SearchIndex } from './search-index';

export interface Suggestion {
  kind: 'Gate' | 'SIG' | 'Release' | 'Note' | 'KEP' | 'Search';
  label: string;
  /** Why it matched, where the label does not show that; then what it is. */
  detail: string;
  href: string;
}

const MOST_GATES = 8;

/** The number in `#128247`, `PR 128247` or a pull request's address. */
export const pullRequestIn = (text: string): number | null =>
  Number(/^(?:pr\W*|#|\S*\/pull\/)?(\d{1,9})\/?$/i.exec(text.trim())?.[1]) || null;

const ofGate = ({ name, standing }: IndexedGate, why: string | null = null): Suggestion => ({
  kind: 'Gate',
  label: name,
  detail: why ? `${why} · ${standing}` : standing,
  href: gatePath(name),
});

function matchingGates({ gates }: SearchIndex, text: string): Suggestion[] {
  const ranked = matchGates(gates, text)
    .flatMap((match, place) => (match ? { gate: gates[place]!, ...match } : []))
    .sort((a, b) => b.score - a.score || +a.gate.removed - +b.gate.removed || a.gate.name.length - b.gate.name.length);
  const sure = ranked.some(({ score }) => score >= NAME_SCORES.words);
  const slips = sure ? [] : nearestGates(gates, text, MOST_GATES).map((gate) => ofGate(gate, 'A similar name'));
  return uniqBy([...slips, ...ranked.map(({ gate, why }) => ofGate(gate, why))], ({ href }) => href).slice(
    0,
    MOST_GATES,
  );
}

function matchingSigs({ sigs }: SearchIndex, text: string): Suggestion[] {
  const typed = squash(text).replace(/^sig/, '');
  const begun = sigs.filter((sig) => typed.length > 1 && squash(sig).startsWith(typed));
  const found = begun.length > 0 || typed.length < 4 ? begun : nearestNames(typed, sigs, 1);
  return found.map((sig) => ({
    kind: 'SIG',
    label: `SIG ${sigName(sig)}`,
    detail: 'Its gates and plans',
    href: sigPath(sig),
  }));
}

function matchingRelease({ releases, upcoming }: SearchIndex, text: string): Suggestion[] {
  const version = parseVersion(text) ?? '';
  const minor = minorOf(version);
  if (releases.includes(minor))
    return [{ kind: 'Release', label: version, detail: 'What changed', href: releasePath(version) }];
  const detail = 'Scheduled, and not observed';
  return upcoming.includes(minor) ? [{ kind: 'Release', label: minor, detail, href: releasePath(minor) }] : [];
}

function matchingKep({ gates, keps }: SearchIndex, number: number): Suggestion[] {
  return [
    ...gates.filter((gate) => gate.keps.includes(number)).map((gate) => ofGate(gate, `KEP-${number}`)),
    ...keps
      .filter((kep) => kep.number === number)
      .map((kep): Suggestion => ({
        kind: 'KEP',
        label: `KEP-${number}`,
        detail: `${kep.title} (on GitHub)`,
        href: kepPath(kep.number),
      })),
  ];
}

function ofNotes({ gates }: SearchIndex, notes: IndexedNote[]): Suggestion[] {
  const officialFirst = notes.toSorted((a, b) => Number(a.article !== null) - Number(b.article !== null));
  const firstGist = officialFirst.find(({ modelWritten }) => modelWritten);
  return [
    ...officialFirst.map((note): Suggestion => {
      const words = `${note === firstGist ? 'Model-written gist: ' : ''}${note.words.replaceAll('`', '')}`;
      const detail = [note.article ?? `Release note, ${note.release}`, words].filter(Boolean).join(' · ');
      return { kind: 'Note', label: noteTitle(note), detail, href: note.href };
    }),
    ...notes.flatMap((note) => note.gates.map((name) => ofGate(findGate(gates, name)!, 'The note is about it'))),
  ];
}

/** What the search box offers, best first. `moreNotes` are others of the pull request that the text names. */
export function suggest(index: SearchIndex, typed: string, moreNotes: IndexedNote[] = []): Suggestion[] {
  const text = typed.trim();
  if (text === '') return [];
  const release = matchingRelease(index, text);
  const kep = Number(/^(?:kep\W*|#)?(\d{1,5})$/i.exec(text)?.[1]);
  const pr = pullRequestIn(text);
  const isNumber = release.length > 0 || kep > 0 || pr !== null;
  const exact = findGate(index.gates, text);
  const notes = uniqBy(
    [...index.notes, ...moreNotes].filter(({ prs }) => pr && prs.includes(pr)),
    ({ href }) => href,
  );
  const inNotes: Suggestion = {
    kind: 'Search',
    label: `Notes with ${quoted(text)}`,
    detail: 'Search every note',
    href: withQuery('/notes', { q: text.slice(0, LONGEST_NOTE_SEARCH) }),
  };
  const found = [
    ...(exact ? [ofGate(exact, squash(exact.name) === squash(text) ? null : `Also called ${text}`)] : []),
    ...release,
    ...ofNotes(index, notes),
    ...matchingKep(index, kep),
    ...matchingSigs(index, text),
    ...(isNumber ? [] : matchingGates(index, text)),
    inNotes,
  ];
  return uniqBy(found, ({ href }) => href);
}
