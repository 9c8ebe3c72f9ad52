import { memoize } from 'es-toolkit';
import { stateAt, type Target } from '@/lib/lifecycle/releases';
import { compareVersions } from '@/lib/lifecycle/version';
import { wayBetween } from '@/lib/lifecycle/way';
import { refuses } from '../judge/effects';
import { isRefused, Judge, type Outcome } from '../judge/judge';
import type { Given, Process } from '../judge/processes';
import type { RuleIndex } from '../judge/rule-index';
import type { Component, Timing } from '../model';
import type { KnownGate } from '../rules';
import { firstSafeStop } from './timing';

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

  /** Without a running release, a gate's way starts where the component first has it. */
  wayOf(gate: KnownGate | undefined, component: Component | null): Target[] {
    if (this.from || !gate) return this.stops;
    const earlier = this.index.minors.filter(({ minor }) => compareVersions(minor, this.to.minor) < 0);
    const first = earlier.findIndex((minor) => stateAt(gate, minor, component));
    return first < 0 ? this.stops : [...earlier.slice(first), this.to];
  }

  /** Gives the timing of each of a process's outcomes. */
  timer(process: Process, { values, contested }: Given): (outcome: Outcome) => Timing {
    const refusedAt = memoize((stop: Target) => {
      const refused = this.judgeAt(stop).outcomesOf(process).filter(isRefused);
      return new Set(refused.map(({ entry }) => entry));
    });
    // Releases that nobody said are running are asked only about the gates, not about how they are written.
    const isJudged = (stop: Target) => this.stops.includes(stop) || this.index.dependents(stop.minor).length > 0;

    return ({ entry, name, on, program, result }) => {
      const readable = on !== null && typeof result !== 'string' && result.verdict !== 'invalid';
      const gate = this.index.gate(program.scope, name);
      const way = this.wayOf(gate, program.component).map((stop) => this.judgeAt(stop).programFor(process, name));
      const goneBy = way.find(
        (stop) =>
          (gate && refuses(stop, gate, on ?? false) && on !== null) ||
          (isJudged(stop.target) && refusedAt(stop.target).has(entry)),
      );
      const safe = gate && readable && !contested.has(name) ? firstSafeStop(way, gate, on, values) : null;
      return { goneBy: goneBy?.target.version ?? null, safeFrom: safe === null ? null : way[safe]!.target.version };
    };
  }
}
