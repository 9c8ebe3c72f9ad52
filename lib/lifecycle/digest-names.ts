import { groupBy, uniq } from 'es-toolkit';
import { notesOfDigest, type Digest } from './digest';
import type { Note } from './model';

/** A flag or a metric, with the pull requests whose notes name it. */
export interface NamedThing {
  name: string;
  prs: number[];
}

const FLAG = /(?<![\w-])--[a-z][a-z0-9]*(?:-[a-z0-9]+)*/g;
// Labels and their values are written alike, but seldom have three parts.
const METRIC = /(?<![\w./{=-])[a-z][a-z0-9]*(?:_[a-z0-9]+){2,}(?![\w=/]|\.\w)/g;

const wordsOf = ({ gist, text }: Note): string => `${gist ?? ''} ${text ?? ''}`;

function namedIn(notes: Note[], pattern: RegExp): NamedThing[] {
  const found = notes.flatMap((note) => (wordsOf(note).match(pattern) ?? []).map((name) => ({ name, prs: note.prs })));
  return Object.entries(groupBy(found, ({ name }) => name))
    .map(([name, all]) => ({ name, prs: uniq(all.flatMap(({ prs }) => prs)) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** An index to the digest, for whoever keeps command lines or dashboards. It goes by the notes' words alone. */
export function namesInDigest(digest: Digest): { flags: NamedThing[]; metrics: NamedThing[] } {
  const notes = notesOfDigest(digest);
  const onMetrics = notes.filter((note) => /\b(metrics?|counters?|gauges?|histograms?)\b/i.test(wordsOf(note)));
  return { flags: namedIn(notes, FLAG), metrics: namedIn(onMetrics, METRIC) };
}
