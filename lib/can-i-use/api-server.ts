import { uniq } from 'es-toolkit';
import type { RuleIndex } from '@/lib/rules/rule-index';
import { inSpan, inSpans, type ApiKind } from '@/lib/lifecycle/api';
import type { Field, Need, Outcome } from '@/lib/lifecycle/fields';
import type { Platform } from '@/lib/lifecycle/platform';
import { differenceOn } from '@/lib/lifecycle/platform-rules';
import { requiredBy } from '@/lib/lifecycle/feature';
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

/** What the API server of one version does: by default, on a platform, or with a cluster's settings. */
export class Server {
  constructor(
    private readonly index: RuleIndex,
    readonly target: Target,
    readonly platform: Platform | null = null,
    private readonly cluster?: Cluster | null,
  ) {}

  private onPlatform(name: string): boolean | undefined {
    if (!this.platform) return undefined;
    return differenceOn(this.index.rules.platforms, this.platform, this.target.minor, name)?.value.default;
  }

  private state(name: string) {
    const gate = this.index.gate('kubernetes', name);
    return gate ? stateAt(gate, this.target) : null;
  }

  private isOn(name: string): boolean {
    const state = this.state(name);
    if (state?.locked) return state.default ?? false;
    if (state) return this.cluster?.gates[name] ?? this.onPlatform(name) ?? state.default ?? false;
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

  private isServed = (apiVersion: string, byDefault = false): boolean =>
    Boolean(this.cluster?.apiVersions?.includes(apiVersion)) || (this.onPlatform(apiVersion) ?? byDefault);

  /** In the server's own order: routing, decoding, then dropping and validating from the outside in. The node is last. */
  outcome({ kind, marks }: Demand): Outcome {
    if (!inSpans(kind.served, this.target.minor) || !this.isServed(kind.apiVersion, kind.byDefault))
      return 'not-served';
    const isValidated = !marks.some(({ fields }) =>
      fields.some(({ unvalidated }) => unvalidated && inSpan(unvalidated, this.target.minor)),
    );
    const failures = this.unmetNeeds(marks)
      .filter(({ off, storedIn }) => !storedIn?.includes(kind.kind) && (isValidated || off !== 'rejected'))
      .map(({ off }) => off);
    const first = failures.find((off) => off !== 'node-refused') ?? failures[0];
    const lacked = marks.find(this.lacks);
    if (!lacked || first === 'not-served') return first ?? 'works';
    return lacked.lenient ? 'dropped' : 'unknown-field';
  }

  /** For what is stored to no effect: what becomes of the objects that are made from it. */
  laterFailure(demand: Demand): Need['off'] | null {
    return this.outcome(demand) === 'works' ? (this.unmetNeeds(demand.marks)[0]?.off ?? null) : null;
  }

  takes = (demand: Demand): boolean => this.outcome(demand) === 'works' && !this.laterFailure(demand);

  /** The fields that make it fail. A field that is dropped is never validated. */
  causes({ marks }: Demand): Field[] {
    const unmet = this.unmetNeeds(marks);
    const deciding = unmet.filter(({ off }) => off === unmet[0]!.off);
    return marks.flatMap(({ fields }) => fields).filter(({ needs }) => needs.some((need) => deciding.includes(need)));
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
    const own = this.isServed(kind.apiVersion, kind.byDefault) ? [] : [kind.apiVersion];
    const apiVersions = uniq([...own, ...awaited.filter((one) => !this.isServed(one))]);
    return gates.length + apiVersions.length > 0 ? { gates, apiVersions } : null;
  }
}
