import { uniqBy } from 'es-toolkit';
import type { Gate, Note } from '@/lib/lifecycle/model';
import { newestRelease, resolveTarget } from '@/lib/lifecycle/releases';
import { noteTitle } from '@/lib/text/notes';
import { sigName, statusAt } from '@/lib/text/wording';
import { gatePath, kepUrl, notePath, releasePath, sigPath, withQuery } from '@/lib/urls';
import type { CatalogIndex } from './catalog-index';
import { nearestNames, squash } from './nearest';
import { MATCH, matchesAmong } from './text-match';

export interface Suggestion {
  kind: 'Gate' | 'SIG' | 'Release' | 'Note' | 'KEP' | 'Search';
  label: string;
  detail: string;
  href: string;
}

const MOST_GATES = 8;

/** The number in `#128247`, `PR 128247` or a pull request's address. */
export const pullRequestIn = (text: string): number | null =>
  Number(/^(?:pr\W*|#|\S*\/pull\/)?(\d{1,9})\/?$/i.exec(text.trim())?.[1]) || null;

function matchingGates(catalog: CatalogIndex, text: string): Gate[] {
  const matches = matchesAmong(catalog.gates, text);
  const ranked = catalog.gates
    .map((gate, place) => ({ gate, rank: matches[place]! }))
    .filter(({ rank }) => rank !== MATCH.none)
    .sort(
      (a, b) => a.rank - b.rank || +!!a.gate.removedIn - +!!b.gate.removedIn || a.gate.name.length - b.gate.name.length,
    );
  const named = ranked.filter(({ rank }) => rank <= MATCH.name).map(({ gate }) => gate);
  const slips = named.length > 0 ? [] : catalog.nearestGates(text, MOST_GATES);
  return [...new Set([...named, ...slips, ...ranked.map(({ gate }) => gate)])].slice(0, MOST_GATES);
}

function matchingSigs(catalog: CatalogIndex, text: string): string[] {
  const typed = squash(text).replace(/^sig/, '');
  const begun = catalog.sigs.filter((sig) => typed.length > 1 && squash(sig).startsWith(typed));
  return begun.length > 0 || typed.length < 4 ? begun : nearestNames(typed, catalog.sigs, 1);
}

/** What the search box offers, best first. `notes` are those of the pull request that the text names, if any. */
export function suggest(catalog: CatalogIndex, text: string, notes: Note[]): Suggestion[] {
  if (text.trim() === '') return [];
  const newest = newestRelease(catalog.releases).version;
  const ofGate = (gate: Gate, why = ''): Suggestion => ({
    kind: 'Gate',
    label: gate.name,
    detail: `${why}${statusAt(gate, newest)}`,
    href: gatePath(gate.name),
  });
  const target = resolveTarget(catalog.releases, text);
  const kepNumber = Number(/^(?:kep\W*|#)?(\d{1,5})$/i.exec(text.trim())?.[1]);
  const kep = catalog.kep(kepNumber);
  const isNumber = target !== null || kepNumber > 0 || pullRequestIn(text) !== null;
  const officialFirst = notes.toSorted((a, b) => Number(a.article !== null) - Number(b.article !== null));
  const exact = catalog.findGate(text);

  const found: Suggestion[] = [
    ...(exact ? [ofGate(exact)] : []),
    ...(target
      ? [{ kind: 'Release' as const, label: target.version, detail: 'What changed', href: releasePath(target.version) }]
      : []),
    ...officialFirst.map((note): Suggestion => ({
      kind: 'Note',
      label: noteTitle(note),
      detail: catalog.article(note.article)?.title ?? `Release note, ${note.release}`,
      href: notePath(note),
    })),
    ...notes
      .flatMap(({ links }) => links.flatMap(({ gate }) => catalog.findGate(gate) ?? []))
      .map((gate) => ofGate(gate)),
    ...catalog.gates.filter((gate) => gate.keps.includes(kepNumber)).map((gate) => ofGate(gate, `KEP-${kepNumber} · `)),
    ...(kep
      ? [{ kind: 'KEP' as const, label: `KEP-${kep.number}`, detail: `${kep.title} (on GitHub)`, href: kepUrl(kep) }]
      : []),
    ...matchingSigs(catalog, text).map((sig): Suggestion => ({
      kind: 'SIG',
      label: `SIG ${sigName(sig)}`,
      detail: 'Its gates and plans',
      href: sigPath(sig),
    })),
    ...(isNumber ? [] : matchingGates(catalog, text).map((gate) => ofGate(gate))),
    {
      kind: 'Search',
      label: `Notes with “${text.trim()}”`,
      detail: 'Search every note',
      href: withQuery('/notes', { q: text.trim() }),
    },
  ];
  return uniqBy(found, ({ href }) => href);
}
