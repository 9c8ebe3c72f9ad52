// What to do about the releases on which something fails.
import { compact, groupBy, uniq } from 'es-toolkit';
import type { Platform } from '@/lib/lifecycle/platform';
import { compareVersions } from '@/lib/lifecycle/version';
import type { RuleIndex } from '@/lib/rules/rule-index';
import { describeWait, wayOn, type Cited } from '@/lib/text/platform';
import { listed } from '@/lib/text/wording';
import type { Answer, TurnOn, Use } from '../model';
import { failureOn } from '../outcome';
import { flagsText, someOf, spansText } from './words';

const plain = (text: string): Cited => ({ text, source: null });

/** Empty where some gate's are not known. A refusal by the node is the kubelet's alone. */
function readersOf(uses: Use[], release: string, index: RuleIndex): string[] {
  const lists = uses.flatMap(({ outcomes, turnOn }) =>
    (turnOn[release]?.gates ?? []).map((name) =>
      outcomes[release] === 'node-refused' ? ['kubelet'] : index.gate('kubernetes', name)!.components,
    ),
  );
  return lists.some(({ length }) => length === 0) ? [] : uniq(lists.flat()).sort();
}

const remedyText = ({ gates, apiVersions }: TurnOn, readers: string[]): string =>
  `${compact([
    gates.length > 0 && `${flagsText({ gates, apiVersions: [] })} on ${listed(readers) || 'every component'}`,
    apiVersions.length > 0 && `${flagsText({ gates: [], apiVersions })} on kube-apiserver`,
  ]).join(', and ')}.`;

/** The later minor from which all that fails on a platform's release works there. */
export function waitOn(uses: Use[], release: string): string | null {
  const minors = uniq(uses.filter((use) => failureOn(use, release)).map(({ waitFor }) => waitFor[release]));
  return minors.every((minor) => minor !== undefined) ? (minors.sort(compareVersions).at(-1) ?? null) : null;
}

function ownWay(platform: Platform, answer: Answer, release: string, index: RuleIndex): Cited[] {
  const rows = index.rules.platforms;
  const turnOn = answer.turnOn[release];
  const wait = waitOn(answer.uses, release);
  const waiting = wait ? [plain(describeWait(rows, platform, wait))] : [];
  if (!turnOn) return waiting;
  const components = readersOf(answer.uses, release, index);
  const kinds = uniq(
    answer.uses.filter((use) => use.path === 'apiVersion' && use.turnOn[release]).map(({ kind }) => kind),
  );
  const way = wayOn(rows, platform, answer.targets[release]!.version, { ...turnOn, components, kinds });
  if (!way.open) return [...waiting, ...way.sentences];
  return [...way.sentences, ...(way.byFlags ? [plain(`Pass ${remedyText(turnOn, components)}`)] : [])];
}

function requestOn(answer: Answer, release: string, index: RuleIndex): Cited[] {
  const { platform } = answer.targets[release]!;
  const turnOn = answer.turnOn[release];
  const stuck = answer.uses.filter((use) => failureOn(use, release) && !use.turnOn[release]);
  const way = platform
    ? ownWay(platform, answer, release, index)
    : turnOn && [plain(remedyText(turnOn, readersOf(answer.uses, release, index)))];
  const none = `${way?.length ? 'No' : 'no'} setting makes ${someOf(uniq(stuck.map(({ label }) => label)))} work.`;
  return [...(way ?? []), ...(stuck.length > 0 ? [plain(none)] : [])];
}

/** For each run of releases: the flags to ask a cluster's owner for, a platform's own way, or the release to wait for. */
export function requestsOf(answer: Answer, index: RuleIndex): Cited[][] {
  const requests = answer.releases.map((release) => ({ release, said: requestOn(answer, release, index) }));
  return Object.values(groupBy(requests, ({ said }) => JSON.stringify(said))).flatMap((same) => {
    const [first, ...rest] = same[0]!.said;
    const on = spansText(same.map(({ release }) => release));
    return first ? [[{ ...first, text: `On ${on}: ${first.text}` }, ...rest]] : [];
  });
}
