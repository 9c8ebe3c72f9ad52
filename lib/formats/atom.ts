import { escape } from 'es-toolkit';
import { Feed } from 'feed';
import { gradedSteps, type GradedStep } from '@/lib/lifecycle/changes';
import type { Gate, Note, Release } from '@/lib/lifecycle/model';
import { notesThatMade } from '@/lib/lifecycle/notes';
import { compareVersions } from '@/lib/lifecycle/version';
import { NO_NOTE, textCredit } from '@/lib/text/notes';
import { BASIS_NAMES, describeStep } from '@/lib/text/wording';
import { feedPath, gatePath, withQuery, type QueryValues } from '@/lib/urls';
import { terminalText } from './terminal';

const MOST_ENTRIES = 300;

export interface FeedSubject {
  /** Ids hold no origin, so they survive a move to another host. */
  id: string;
  title: string;
  path: string;
  query?: QueryValues;
  gates: Gate[];
}

/** An entry is read apart from its feed, so each says for itself what is model-written. */
function describeEntry({ summary }: Gate, step: GradedStep, notes: Note[]): string {
  const cite = ({ prs }: Note) => prs.map((pr) => `#${pr}`).join(', ') || 'Note';
  const ours = [summary ?? [], notes.flatMap((note) => (note.gist ? `${cite(note)}: ${note.gist}` : []))].flat();
  return [
    `${describeStep(step)}. ${BASIS_NAMES[step.basis]}.`,
    notes.length === 0 && NO_NOTE,
    notes.some(({ actionRequired }) => actionRequired) && 'Action required.',
    ours.length > 0 && `Model-written summary: ${ours.join(' ')}`,
    ...notes.map((note) => note.text && `${cite(note)} in the original: “${note.text}” (${textCredit(note)}).`),
  ]
    .filter(Boolean)
    .join(' ');
}

/** One entry for each step, dated by its release. A release with no known date has none. */
export function atomFeed(
  { id, title, path, query = {}, gates }: FeedSubject,
  catalog: { releases: Release[]; notesOf: (gate: string) => Note[] },
  origin: string,
): string {
  const { releases } = catalog;
  const dates = new Map(releases.flatMap(({ version, date }) => (date ? [[version, new Date(date)]] : [])));
  const entries = gates
    .flatMap((gate) => gradedSteps(gate, releases).map((step) => ({ gate, step })))
    .filter(({ step }) => dates.has(step.release))
    .sort((a, b) => compareVersions(b.step.release, a.step.release))
    .slice(0, MOST_ENTRIES);

  const feed = new Feed({
    id: `urn:gatewatch:${id}`,
    title: terminalText(title),
    link: origin + withQuery(path, query),
    feedLinks: { atom: origin + withQuery(feedPath(path), query) },
    updated: dates.get(entries[0]?.step.release ?? '') ?? [...dates.values()].at(-1),
    author: { name: 'Gatewatch' },
    generator: 'Gatewatch',
  });
  for (const { gate, step } of entries) {
    const notes = notesThatMade(step, catalog.notesOf(gate.name));
    // The library writes titles and summaries as HTML.
    feed.addItem({
      id: `urn:gatewatch:change:${encodeURIComponent(gate.name)}:${step.release}`,
      title: escape(`${gate.name} in ${step.release}: ${describeStep(step)}`),
      description: escape(terminalText(describeEntry(gate, step, notes))),
      link: origin + gatePath(gate.name, step.release),
      date: dates.get(step.release)!,
    });
  }
  return feed.atom1();
}
