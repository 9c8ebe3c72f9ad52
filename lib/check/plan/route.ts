import { memoize } from 'es-toolkit';
import { InputError } from '@/lib/input/limits';
import { PLATFORM_NAMES, type Platform } from '@/lib/lifecycle/platform';
import { parsePlatformVersion } from '@/lib/lifecycle/platform-version';
import { stateAt, type Target } from '@/lib/lifecycle/releases';
import { compareVersions } from '@/lib/lifecycle/version';
import { isDowngrade, wayBetween } from '@/lib/lifecycle/way';
import { Judge } from '@/lib/rules/judge';
import type { Program, Receiver } from '@/lib/rules/model';
import type { RuleIndex } from '@/lib/rules/rule-index';
import type { Notice } from '@/lib/text/places';

/** As they are typed: `1.33`, `1.33.2`, `eks:1.33`. */
export interface Releases {
  to: string;
  from?: string | null;
}

/** The releases that a check concerns, with a judge for each. */
export class Route {
  /** Without a running release, only the target. */
  readonly stops: Target[];
  readonly judgeAt = memoize((stop: Target) => new Judge(this.index, stop, this.platform), {
    getCacheKey: ({ version }) => version,
  });

  constructor(
    readonly index: RuleIndex,
    readonly from: Target | null,
    readonly to: Target,
    readonly platform: Platform | null,
  ) {
    this.stops = from ? wayBetween(index.rules.releases, from, to) : [to];
  }

  /** The program that takes a setting at each stop. Without a running release, from the first that has its gate. */
  wayOf(receiver: Receiver, name = ''): Program[] {
    const programAt = (stop: Target) => this.judgeAt(stop).programFor(receiver, name);
    const { scope, component } = programAt(this.to);
    const gate = this.index.gate(scope, name);
    if (this.from || !gate) return this.stops.map(programAt);
    const earlier = this.index.minors.filter(({ minor }) => compareVersions(minor, this.to.minor) < 0);
    const first = earlier.findIndex((minor) => stateAt(gate, minor, component));
    return [...(first < 0 ? [] : earlier.slice(first)), this.to].map(programAt);
  }

  notices(receivers: Receiver[]): Notice[] {
    const { from, to, index } = this;
    const covered = index.rules.options.releases.map(({ release }) => release);
    const hasOptions = receivers.some(({ options }) => options.some(({ name }) => name !== 'feature-gates'));
    const messages = [
      from && isDowngrade(from, to) && `${from.version} to ${to.version} is a downgrade, and is read as one.`,
      !covered.includes(to.minor) &&
        hasOptions &&
        `Flags and other options were not checked: the catalog has none for ${to.minor}.`,
    ];
    return messages.flatMap((message) => (message ? { file: null, line: null, message } : []));
  }
}

/** A platform that one end names holds for both. Throws an `InputError`. */
export function routeOf(index: RuleIndex, releases: Releases): Route {
  function read(text: string) {
    const parsed = parsePlatformVersion(text, index.rules.platforms);
    if ('error' in parsed) throw new InputError(parsed.error);
    return { platform: parsed.platform, target: index.target(parsed.version) };
  }
  const [to, from] = [read(releases.to), releases.from == null ? null : read(releases.from)];
  if (from?.platform && to.platform && from.platform !== to.platform) {
    const [one, other] = [from.platform, to.platform].map((platform) => PLATFORM_NAMES[platform]);
    throw new InputError(`A cluster is not upgraded from ${one} to ${other}. Name one platform.`);
  }
  return new Route(index, from?.target ?? null, to.target, to.platform ?? from?.platform ?? null);
}
