import { compact, sortBy, uniq } from 'es-toolkit';
import { InputError } from '@/lib/input/limits';
import type { Input } from '@/lib/input/model';
import { oncePer } from '@/lib/lifecycle/once-per';
import type { Platform } from '@/lib/lifecycle/platform';
import { differenceOn } from '@/lib/lifecycle/platform-rules';
import { minorsOn, platformKey, type PlatformVersion } from '@/lib/lifecycle/platform-version';
import { newestRelease, stateAt, supportOf } from '@/lib/lifecycle/releases';
import { compareVersions, minorOf, minorRange, versionOrder } from '@/lib/lifecycle/version';
import { readRunning } from '@/lib/rules/metrics';
import { RuleIndex } from '@/lib/rules/rule-index';
import { canIUse } from './can-i-use';
import { celReader } from './cel';
import type { FieldRules, Question, Report } from './model';
import { platformNotes } from './platforms';
import { brokenPromises } from './report/charts';
import { requestsOf } from './report/requests';
import { readTarget } from './targets';

/** A question as a person puts it. */
interface Asking {
  /** `1.31`, `1.31.4`, `1.30...1.35`, `eks:1.33`, or several with commas. */
  on?: string | null;
  /** For the releases that name none. */
  platform?: Platform | null;
  /** A cluster's `/metrics`. */
  metrics?: Input | null;
  /** An ISO date, for the supported releases. */
  today: string;
}

interface Asked extends Question, Pick<Report, 'clusterVersion'> {
  caveats: string[];
}

/** `eks:1.31...1.33` names its platform once. */
function versionsIn(range: string, index: RuleIndex): PlatformVersion[] {
  const [first = '', second, ...more] = range.split(/\.{2,3}|…/);
  if (more.length > 0) throw new InputError(`"${range}" is not a range. Write one like 1.30...1.35.`);
  const start = readTarget(first, index);
  if (second === undefined) return [start];
  const end = readTarget(
    start.platform && /^\s*v?\d[\d.]*\s*$/.test(second) ? `${start.platform}:${second}` : second,
    index,
  );
  if (start.platform !== end.platform)
    throw new InputError(`"${range}" runs from one platform to another. Give each its own range.`);
  const [oldest, newest] = [start.version, end.version].sort(compareVersions).map(minorOf);
  return [
    start,
    end,
    ...minorRange(oldest!, newest!)
      .slice(1, -1)
      .map((version) => ({ ...start, version })),
  ];
}

/** Upstream's first, then each platform's, oldest first. */
const keysOf = (targets: PlatformVersion[], { platforms }: FieldRules): string[] =>
  uniq(
    sortBy(targets, [({ platform }) => platform ?? '', ({ version }) => versionOrder(version)]).map((one) =>
      platformKey(platforms, one),
    ),
  );

export function supportedReleases({ releases }: Pick<FieldRules, 'releases'>, today: string): string[] {
  const supported = releases.filter((release) => supportOf(release, today) === 'supported');
  return (supported.length > 0 ? supported : [newestRelease(releases)]).map(({ version }) => version);
}

function clusterOf({ file, text }: Input, named: PlatformVersion[], chosen: Platform | null, rules: FieldRules): Asked {
  const index = new RuleIndex(rules);
  const running = readRunning(text, index, named.length === 1 ? index.target(named[0]!.version) : null);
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
  const platform = stated.map((one) => readTarget(one, index).platform).find(Boolean) ?? chosen;
  const targets = (named.length > 0 ? named : [{ platform, version: own!.version }]).map((one) => ({
    ...one,
    platform: one.platform ?? platform,
  }));
  // Only what it sets goes with it to another release, whose own defaults hold for the rest.
  const set = [...values].filter(([name, on]) => {
    const gate = index.gate('kubernetes', name);
    const rows = targets.map((one) => one.platform && differenceOn(rules.platforms, one.platform, own!.version, name));
    return (
      gate &&
      [stateAt(gate, own!)?.default, ...compact(rows).map(({ value }) => value.default)].some((usual) => usual !== on)
    );
  });
  return {
    on: keysOf(targets, rules),
    cluster: { gates: Object.fromEntries(set) },
    clusterVersion: own!.version,
    caveats: compact([
      stated.length === 0 && `The metrics state no version. ${own!.version} is inferred from their gates and stages.`,
      component &&
        component !== 'kube-apiserver' &&
        `These are ${component}'s metrics, and the API server's gates may differ.`,
      named.some(({ version }) => minorOf(version) !== own!.minor) &&
        `The cluster runs ${own!.version}. Other releases are judged with the gates that it sets, and their own defaults.`,
    ]),
  };
}

/** Throws an `InputError` for an unknown release, or metrics without gates. */
export function questionOf({ on, platform = null, metrics, today }: Asking, rules: FieldRules): Asked {
  const index = new RuleIndex(rules);
  // What `kubectl version` prints may have commas of its own.
  const ranges = on
    ?.replace(/Client Version:[^]*?(?=Server Version:)|version\.Info\{[^}]*?GitVersion:"([^"]*)"[^}]*\}/g, '$1')
    .split(',');
  const named = ranges?.flatMap((range) => versionsIn(range, index)) ?? [];
  if (metrics) return clusterOf(metrics, named, platform, rules);
  const offered = platform ? minorsOn(rules.platforms, platform) : [];
  const supported = supportedReleases(rules, today);
  const usual = supported.some((one) => offered.includes(one))
    ? supported.filter((one) => offered.includes(one))
    : supported;
  const targets = named.length > 0 ? named : usual.map((version) => ({ platform, version }));
  return {
    on: keysOf(
      targets.map((one) => ({ ...one, platform: one.platform ?? platform })),
      rules,
    ),
    clusterVersion: null,
    caveats: [],
  };
}

const celReaderOf = oncePer(({ cel }: FieldRules) => celReader(cel));

export function reportOn(inputs: Input[], asked: Asked, rules: FieldRules): Report {
  const answer = canIUse(inputs, asked, rules, celReaderOf(rules));
  const index = new RuleIndex(rules);
  return {
    ...answer,
    clusterVersion: asked.clusterVersion,
    requests: requestsOf(answer, index),
    platforms: platformNotes(answer, index, asked.clusterVersion !== null),
    warnings: brokenPromises(answer),
    caveats: [...asked.caveats, ...answer.caveats],
    notices: [],
  };
}

// A chart, a patch, a helper that is not rendered, and what a failed command leaves in a file.
const OTHER_SIGNS =
  /^kubeVersion:|^patches\w*:|^- op:|^[ \t]*\{\{|^(?:[Ee]rror\b|Unable to connect|The connection to|404: )/m;

/** Whether a folder's file may hold a Kubernetes object, or stand in the place of one. */
export const mayHoldObjects = (text: string): boolean =>
  (/\bkind["']?\s*:/.test(text) && /\b(?:apiVersion|metadata)["']?\s*:/.test(text)) || OTHER_SIGNS.test(text);
