import { uniq } from 'es-toolkit';
import type { RuleIndex } from '@/lib/check/judge/rule-index';
import { inSpan, inSpans, type ApiKind } from '@/lib/lifecycle/api';
import { OUTCOMES, type Need, type Outcome } from '@/lib/lifecycle/fields';
import { requiredBy } from '@/lib/lifecycle/recipes/gate-switch';
import { stateAt, type Target } from '@/lib/lifecycle/releases';
import { prerequisitesAt } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';
import type { Mark } from './find';
import type { Cluster, TurnOn } from './model';

/** All that one use rests on: its kind, and the marks on the way to it, outermost first. */
export interface Demand {
  kind: Pick<ApiKind, 'apiVersion' | 'kind' | 'served' | 'byDefault'>;
  marks: Mark[];
}

export const worstOf = (outcomes: Outcome[]): Outcome =>
  OUTCOMES.findLast((outcome) => outcomes.includes(outcome)) ?? 'works';

/** What the API server of one version does, by default or with a cluster's settings. */
export class Server {
  constructor(
    private readonly index: RuleIndex,
    readonly target: Target,
    private readonly cluster?: Cluster | null,
  ) {}

  private state(name: string) {
    const gate = this.index.gate('kubernetes', name);
    return gate ? stateAt(gate, this.target) : null;
  }

  private isOn(name: string): boolean {
    const state = this.state(name);
    if (state) return (state.locked ? undefined : this.cluster?.gates[name]) ?? state.default ?? false;
    const gate = this.index.gate('kubernetes', name);
    return gate?.fate?.kind === 'always-on' && compareVersions(gate.removedIn!, this.target.minor) <= 0;
  }

  private unmetNeeds(marks: Mark[]): Need[] {
    return marks
      .flatMap(({ fields }) => fields)
      .flatMap(({ needs }) => needs)
      .filter((need) => inSpan(need, this.target.minor))
      .filter(({ gate, inverted = false }) => gate === null || this.isOn(gate) === inverted);
  }

  private lacks = (mark: Mark): boolean => mark.in !== undefined && !inSpans(mark.in, this.target.minor);

  private isNamed = (apiVersion: string): boolean => Boolean(this.cluster?.apiVersions?.includes(apiVersion));

  /** In the server's own order: routing, decoding, then dropping and validating from the outside in. */
  outcome({ kind, marks }: Demand): Outcome {
    if (!inSpans(kind.served, this.target.minor) || !(kind.byDefault || this.isNamed(kind.apiVersion)))
      return 'not-served';
    const isValidated = !marks.some(({ fields }) =>
      fields.some(({ unvalidated }) => unvalidated && inSpan(unvalidated, this.target.minor)),
    );
    const unmet = this.unmetNeeds(marks).find(
      ({ off, storedIn }) => !storedIn?.includes(kind.kind) && (isValidated || off !== 'rejected'),
    );
    const lacked = marks.find(this.lacks);
    if (!lacked || unmet?.off === 'not-served') return unmet?.off ?? 'works';
    return lacked.lenient ? 'dropped' : 'unknown-field';
  }

  isIneffective(demand: Demand): boolean {
    return this.outcome(demand) === 'works' && this.unmetNeeds(demand.marks).length > 0;
  }

  private withRequired(name: string): string[] {
    const requires = requiredBy(this.index.gate('kubernetes', name)!, this.target.minor);
    return [name, ...requires.filter((one) => !this.isOn(one)).flatMap((one) => this.withRequired(one))];
  }

  /** Null where it works already, or turning things on would not make it. */
  turnOn({ kind, marks }: Demand): TurnOn | null {
    if (!inSpans(kind.served, this.target.minor) || marks.some(this.lacks)) return null;
    const unmet = this.unmetNeeds(marks);
    const settable = ({ gate, inverted }: Need) => gate !== null && !inverted && this.state(gate)?.locked === false;
    if (!unmet.every(settable)) return null;
    const gates = uniq(unmet.flatMap(({ gate }) => this.withRequired(gate!)));
    // A component whose gate is on may wait for ever for kinds that are not served.
    const awaited = gates.flatMap((gate) =>
      prerequisitesAt(this.index.gate('kubernetes', gate)!, 'api-version', this.target.minor),
    );
    const apiVersions = uniq([...(kind.byDefault ? [] : [kind.apiVersion]), ...awaited]).filter(
      (one) => !this.isNamed(one),
    );
    return gates.length + apiVersions.length > 0 ? { gates, apiVersions } : null;
  }
}
