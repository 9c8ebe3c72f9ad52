import { assembleNotes } from '@/lib/catalog/notes/assemble';
import { OFFICIAL } from '@/lib/catalog/notes/listings';
import { historyOf } from '@/lib/lifecycle/state';
import { addMinors, minorRange } from '@/lib/lifecycle/version';

export const NOTHING_AUTHORED = {
  unlistedNotes: [],
  audiences: [],
  downgrades: [],
  aliases: [],
  phrases: [],
  sharedNames: [],
  links: [],
  actions: [],
  gists: [],
  articles: [],
  articleEntries: [],
};

/** `stages` maps each release to the stage that begins there; `removed` ends the gate. */
export function gate(name, stages, rest = {}) {
  const removedIn = Object.keys(stages).find((release) => stages[release] === 'removed') ?? null;
  let stage;
  const cells = minorRange(Object.keys(stages)[0], removedIn ? addMinors(removedIn, -1) : '1.35').map((release) => {
    stage = stages[release] ?? stage;
    return { release, stage, default: stage !== 'alpha', locked: stage === 'ga', basis: 'binary', requires: [] };
  });
  const history = historyOf(cells, removedIn);
  const facts = { scope: 'kubernetes', aliases: [], keps: [], startKnown: true, patchDifferences: [] };
  return { name, cells, history, removedIn, ...facts, ...rest };
}

let lastPr = 100_000;

export function note(release, text, rest = {}) {
  const pr = ++lastPr;
  const facts = { author: null, kinds: [], sigs: [], keps: [], actionRequired: false, backports: [], links: [] };
  return { id: `pr-${pr}`, prs: [pr], release, text, textSource: 'a test', ...OFFICIAL, ...facts, ...rest };
}

export const assemble = ({ authored = {}, ...sources }) =>
  assembleNotes({
    gates: [],
    keps: [],
    releases: [],
    official: [],
    imports: [],
    authored: { ...NOTHING_AUTHORED, ...authored },
    ...sources,
  });

/** Such as `WarpDrive name made`. */
export const linksIn = ({ links }) => links.map(({ gate, reason, made }) => `${gate} ${reason}${made ? ' made' : ''}`);
