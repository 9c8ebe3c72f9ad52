import { compact, uniq } from 'es-toolkit';
import { RuleIndex } from '@/lib/check/judge/rule-index';
import { InputError } from '@/lib/check/limits';
import { readRunning } from '@/lib/check/metrics';
import type { Input, Notice } from '@/lib/check/model';
import { newestRelease, stateAt, supportOf } from '@/lib/lifecycle/releases';
import { compareVersions, minorRange } from '@/lib/lifecycle/version';
import { canIUse } from './can-i-use';
import type { Answer, FieldRules, Question } from './model';

/** A question as a person puts it. */
export interface Asking {
  /** `1.31`, `1.31.4`, `1.30...1.35`, or several with commas. */
  on?: string | null;
  /** A cluster's `/metrics`. */
  metrics?: Input | null;
  /** An ISO date, for the supported releases. */
  today: string;
}

export interface Asked extends Question {
  /** The version of the cluster that `metrics` came from. */
  clusterVersion: string | null;
  caveats: string[];
}

export interface Report extends Answer, Pick<Asked, 'clusterVersion'> {
  /** For each gate to turn on, the components that read it. Empty where they are not known. */
  readers: Record<string, string[]>;
  /** About the reading of files. */
  notices: Notice[];
}

function versionsIn(range: string, index: RuleIndex): string[] {
  const ends = range.split(/\.{2,3}|…/).map((end) => index.target(end));
  if (ends.length > 2) throw new InputError(`"${range}" is not a range. Write one like 1.30...1.35.`);
  ends.sort((a, b) => compareVersions(a.version, b.version));
  const between = minorRange(ends[0]!.minor, ends.at(-1)!.minor).slice(1, -1);
  return [...ends.map(({ version }) => version), ...between];
}

export function supportedReleases({ releases }: Pick<FieldRules, 'releases'>, today: string): string[] {
  const supported = releases.filter((release) => supportOf(release, today) === 'supported');
  return (supported.length > 0 ? supported : [newestRelease(releases)]).map(({ version }) => version);
}

function clusterOf({ file, text }: Input, index: RuleIndex, named: string[]): Asked {
  const running = readRunning(text, index, named.length === 1 ? index.target(named[0]!) : null);
  if (!running) {
    throw new InputError(
      `${file} has no kubernetes_feature_enabled lines. Give the output of \`kubectl get --raw /metrics\`, from 1.26 or later.`,
    );
  }
  const { samples, stated, versions, component } = running;
  // Several servers may differ, and a manifest must pass the least able of them.
  const [own] = (stated.length > 0 ? stated.map((one) => index.target(one)) : versions.slice(-1)).sort((a, b) =>
    compareVersions(a.version, b.version),
  );
  const values = new Map(samples.toSorted((a, b) => Number(b.on) - Number(a.on)).map(({ name, on }) => [name, on]));
  // Only what it sets goes with it to another release, whose own defaults hold for the rest.
  const set = [...values].filter(([name, on]) => {
    const gate = index.gate('kubernetes', name);
    return gate && stateAt(gate, own!)?.default !== on;
  });
  return {
    on: named.length > 0 ? named : [own!.version],
    cluster: { gates: Object.fromEntries(set) },
    clusterVersion: own!.version,
    caveats: compact([
      stated.length === 0 && `The metrics state no version. ${own!.version} is inferred from their gates and stages.`,
      component &&
        component !== 'kube-apiserver' &&
        `These are ${component}'s metrics, and the API server's gates may differ.`,
      named.some((version) => index.target(version).minor !== own!.minor) &&
        `The cluster runs ${own!.version}. Other releases are judged with the gates that it sets, and their own defaults.`,
    ]),
  };
}

/** Throws an `InputError` for an unknown release, or metrics without gates. */
export function questionOf({ on, metrics, today }: Asking, rules: FieldRules): Asked {
  const index = new RuleIndex(rules);
  const named = uniq(on?.split(',').flatMap((range) => versionsIn(range, index)) ?? []).sort(compareVersions);
  if (metrics) return clusterOf(metrics, index, named);
  return { on: named.length > 0 ? named : supportedReleases(rules, today), clusterVersion: null, caveats: [] };
}

export function reportOn(inputs: Input[], asked: Asked, rules: FieldRules): Report {
  const answer = canIUse(inputs, asked, rules);
  const index = new RuleIndex(rules);
  const wanted = Object.values(answer.turnOn).flatMap(({ gates }) => gates);
  return {
    ...answer,
    clusterVersion: asked.clusterVersion,
    readers: Object.fromEntries(wanted.map((name) => [name, index.gate('kubernetes', name)!.components])),
    caveats: [...asked.caveats, ...answer.caveats],
    notices: [],
  };
}

/** Whether a folder's file may hold a Kubernetes object. */
export const mayHoldObjects = (text: string): boolean =>
  /\bapiVersion["']?\s*:/.test(text) && /\bkind["']?\s*:/.test(text);

/** False where some input could not be read, or none of it was an object. A custom resource is read, though not judged. */
export const isComplete = ({ objects, notJudged, notices }: Report): boolean =>
  !notices.some(({ unread }) => unread) &&
  !notJudged.some(({ cause }) => cause === 'unparsed' || cause === 'template') &&
  (objects > 0 || notJudged.some(({ kind }) => kind !== null));
