import { escape } from 'es-toolkit';
import { Feed } from 'feed';
import { gradedSteps } from '@/lib/lifecycle/changes';
import type { Gate, Release } from '@/lib/lifecycle/model';
import { compareVersions } from '@/lib/lifecycle/version';
import { BASIS_NAMES, describeStep } from '@/lib/text/wording';
import { feedPath, gatePath } from '@/lib/urls';

const MOST_ENTRIES = 300;

export interface FeedSubject {
  /** Ids hold no origin, so they survive a move to another host. */
  id: string;
  title: string;
  path: string;
  gates: Gate[];
}

/** One entry for each step, dated by its release. A release with no known date has none. */
export function atomFeed({ id, title, path, gates }: FeedSubject, releases: Release[], origin: string): string {
  const dates = new Map(releases.flatMap(({ version, date }) => (date ? [[version, new Date(date)]] : [])));
  const entries = gates
    .flatMap((gate) => gradedSteps(gate, releases).map((step) => ({ gate, step })))
    .filter(({ step }) => dates.has(step.release))
    .sort((a, b) => compareVersions(b.step.release, a.step.release))
    .slice(0, MOST_ENTRIES);

  const feed = new Feed({
    id: `urn:gatewatch:${id}`,
    title,
    link: origin + path,
    feedLinks: { atom: origin + feedPath(path) },
    updated: dates.get(entries[0]?.step.release ?? '') ?? [...dates.values()].at(-1),
    author: { name: 'Gatewatch' },
    generator: 'Gatewatch',
  });
  for (const { gate, step } of entries) {
    const summary = gate.summary ? ` Model-written summary: ${gate.summary}` : '';
    // The library writes titles and summaries as HTML.
    feed.addItem({
      id: `urn:gatewatch:change:${encodeURIComponent(gate.name)}:${step.release}`,
      title: escape(`${gate.name} in ${step.release}: ${describeStep(step)}`),
      description: escape(`${describeStep(step)}. ${BASIS_NAMES[step.basis]}.${summary}`),
      link: origin + gatePath(gate.name, step.release),
      date: dates.get(step.release)!,
    });
  }
  return feed.atom1();
}
