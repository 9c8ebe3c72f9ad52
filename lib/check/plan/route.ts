import { memoize } from 'es-toolkit';
import { stateAt, type Target } from '@/lib/lifecycle/releases';
import { compareVersions } from '@/lib/lifecycle/version';
import { wayBetween } from '@/lib/lifecycle/way';
import { Judge } from '../judge/judge';
import type { Program } from '../judge/judgement';
import type { RuleIndex } from '../judge/rule-index';
import type { Process } from '../model';

/** The releases that a check concerns, with a judge for each. */
export class Route {
  /** Without a running release, only the target. */
  readonly stops: Target[];
  readonly judgeAt = memoize((stop: Target) => new Judge(this.index, stop), { getCacheKey: ({ version }) => version });

  constructor(
    readonly index: RuleIndex,
    readonly from: Target | null,
    readonly to: Target,
  ) {
    this.stops = from ? wayBetween(index.rules.releases, from, to) : [to];
  }

  /** The program that takes a setting at each stop. Without a running release, from the first that has its gate. */
  wayOf(process: Process, name = ''): Program[] {
    const programAt = (stop: Target) => this.judgeAt(stop).programFor(process, name);
    const { scope, component } = programAt(this.to);
    const gate = this.index.gate(scope, name);
    if (this.from || !gate) return this.stops.map(programAt);
    const earlier = this.index.minors.filter(({ minor }) => compareVersions(minor, this.to.minor) < 0);
    const first = earlier.findIndex((minor) => stateAt(gate, minor, component));
    return [...(first < 0 ? [] : earlier.slice(first)), this.to].map(programAt);
  }
}
