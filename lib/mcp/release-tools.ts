import { findDigest } from '@/lib/queries/digest';
import { requireComparison, requireNarrowing, requireTarget } from '@/lib/queries/requests';
import { narrowingQuery, versionParameter } from '@/lib/queries/schemas';
import { unwordedNotes, type Digest } from '@/lib/lifecycle/digest';
import type { DigestEntry } from '@/lib/lifecycle/digest-sections';
import { withRisk } from '@/lib/text/action-notes';
import { caveatOn } from '@/lib/text/caveats';
import { ACTION_WORDS, describeComparison } from '@/lib/text/comparison';
import { ENGLISH_DIGEST as words } from '@/lib/text/digest';
import { describeState } from '@/lib/text/wording';
import { comparePath, digestPath, gatePath, withQuery } from '@/lib/urls';
import { basesOf, briefNote, urlOf } from './brief';
import { pageArgument, paged } from './paging';
import { stringArgument, tool } from './tool';

const version = stringArgument(versionParameter.shape.version);
const sig = stringArgument(narrowingQuery.shape.sig.unwrap()).optional();
const gates = stringArgument(narrowingQuery.shape.gates.unwrap()).optional();

export const compareReleases = tool(
  {
    title: 'Compare two releases',
    description:
      'The feature gates that differ between two Kubernetes releases, the most pressing first, with what to do about each; then the release notes on the way that require action.',
    args: { from: version, to: version, sig, gates, page: pageArgument },
  },
  ({ catalog }, { from, to, page, ...query }) => {
    const narrowing = requireNarrowing(query, catalog);
    const range = [from, to].map((end) => requireTarget(catalog, end).version).join('...');
    const comparison = requireComparison(catalog, range, ...narrowing);
    const { differences, actionNotes } = comparison;
    const changed = differences.map(({ gate, before, after, steps, action, flips }) => ({
      name: gate.name,
      before: describeState(before),
      after: describeState(after),
      changedIn: steps.map(({ release }) => release),
      action: action === 'forced' ? 'locked' : action,
      ...(flips && { behaviourChanges: true }),
    }));
    const path = comparePath(comparison.from.version, comparison.to.version);
    return {
      answer: describeComparison(comparison),
      caveat: caveatOn(comparison.from, comparison.to),
      basis: basesOf([comparison.from, comparison.to]),
      url: urlOf(withQuery(path, { sig: narrowing[0], gates: narrowing[1] })),
      advice: Object.fromEntries(changed.map(({ action }) => [action, ACTION_WORDS[action].advice])),
      ...paged(
        { gates: changed, actionNotes: actionNotes.map((note) => briefNote(withRisk(note, comparison.downgrade))) },
        page,
      ),
    };
  },
);

/** A gate's step, and each note as an entry of its own, so that no entry is long. */
const briefEntries = ({ step, notes }: DigestEntry, digest: Digest) => [
  ...(step
    ? [
        {
          gate: step.gate,
          change: words.step(step, digest),
          summary: step.summary,
          url: urlOf(gatePath(step.gate, step.release)),
        },
      ]
    : []),
  ...notes.map((note) => ({ gate: step?.gate, note: briefNote(note) })),
];

export const releaseDigest = tool(
  {
    title: 'Read a release’s digest',
    description:
      'What changed in one Kubernetes release, for some SIGs or all: what requires action, then the gates that graduated, arrived or are going away, then the other release notes.',
    args: { release: version, sig, page: pageArgument },
  },
  async (data, { release, page, ...query }) => {
    const { digest } = await findDigest(data, release, query);
    const missing = unwordedNotes(digest).length;
    const entries = digest.sections.flatMap(({ id, entries }) =>
      entries.flatMap((entry) => briefEntries(entry, digest)).map((entry) => ({ section: id, ...entry })),
    );
    return {
      answer: words.overview(digest),
      caveat: [words.caveat(digest), missing > 0 && words.syncHint(missing)].filter(Boolean).join(' ') || null,
      basis: digest.basis,
      url: urlOf(digestPath(digest.release, { sig: digest.sigs })),
      ...paged({ entries }, page),
    };
  },
);
