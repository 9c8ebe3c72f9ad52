import { isEqual, mapValues, takeRightWhile, uniq } from 'es-toolkit';
import { gatesOfField, type Field } from '@/lib/lifecycle/fields';
import type { PlatformVersion } from '@/lib/lifecycle/platform-version';
import { compareVersions } from '@/lib/lifecycle/version';
import { RuleIndex } from '@/lib/rules/rule-index';
import { Server, type Demand } from './api-server';
import type { FieldRules, Question, Use } from './model';
import { nodeNeedsOf } from './node-needs';
import { targetsOf } from './targets';

type Verdict = Omit<
  Use,
  'file' | 'line' | 'apiVersion' | 'kind' | 'name' | 'path' | 'label' | 'embedded' | 'successor'
>;

interface Judgement {
  verdict: Verdict;
  causes: Field[];
  history: string[];
}

/** Judges demands on the releases that were asked about. Equal demands are judged once. */
export class Verdicts {
  readonly targets: Record<string, PlatformVersion>;
  readonly judgedFrom: string;
  readonly #index: RuleIndex;
  readonly #asked: Record<string, Server>;
  readonly #everyMinor: Server[];
  readonly #ids = new Map<object | undefined, number>();
  readonly #known = new Map<string, Judgement>();

  constructor(rules: FieldRules, { on, platform, cluster }: Question) {
    const index = (this.#index = new RuleIndex(rules));
    this.targets = targetsOf(on, index, platform);
    this.#asked = mapValues(this.targets, (one) => new Server(index, index.target(one.version), one.platform, cluster));
    const minors = Object.values(this.#asked).map(({ target }) => target.minor);
    this.judgedFrom = [rules.api.from, ...minors].sort(compareVersions)[0]!;
    this.#everyMinor = index.minors
      .filter(({ minor }) => compareVersions(minor, this.judgedFrom) >= 0)
      .map((target) => new Server(index, target));
  }

  #idOf = (value: object | undefined): number =>
    this.#ids.get(value) ?? this.#ids.set(value, this.#ids.size).get(value)!;

  #judged(demand: Demand, isDefault = false): Judgement {
    const { kind, marks } = demand;
    const ofMarks = marks.map((mark) => `${this.#idOf(mark.in)}${mark.lenient} ${mark.fields.map(this.#idOf)}`);
    const key = [isDefault, this.#idOf(kind), ...ofMarks].join(';');
    return this.#known.get(key) ?? this.#known.set(key, this.#judge(demand, isDefault)).get(key)!;
  }

  /** By release, for those that have an answer. */
  #each<Value>(answer: (server: Server) => Value | null | undefined | false): Record<string, Value> {
    return Object.fromEntries(
      Object.entries(this.#asked).flatMap(([release, server]) => {
        const value = answer(server);
        return value ? [[release, value]] : [];
      }),
    );
  }

  #waitFor(demand: Demand, { platform, target }: Server): string | undefined {
    const later = this.#index.minors.filter(({ minor }) => compareVersions(minor, target.minor) > 0);
    return takeRightWhile(later, (one) => new Server(this.#index, one, platform).takes(demand))[0]?.minor;
  }

  #judge(demand: Demand, isDefault: boolean): Judgement {
    const asked = Object.values(this.#asked);
    const fields = demand.marks.flatMap((mark) => mark.fields);
    const worksFrom = takeRightWhile(this.#everyMinor, (server) => server.takes(demand))[0]?.target.minor ?? null;
    const later = this.#each((server) => server.laterFailure(demand));
    const working = asked.filter((server) => server.takes(demand)).map(({ target }) => target.minor);
    const isEverywhere = worksFrom === this.judgedFrom;
    const hasFlag = asked.some((server) => !server.platform && server.turnOn(demand));
    return {
      verdict: {
        gates: uniq(fields.flatMap(gatesOfField)),
        worksFrom,
        outcomes: this.#each((server) => server.outcome(demand)),
        ineffective: Object.keys(later),
        refusedLater: Object.keys(later).filter((release) => later[release] !== 'dropped'),
        waitFor: this.#each((server) => server.platform && !server.takes(demand) && this.#waitFor(demand, server)),
        turnOn: this.#each((server) => server.turnOn(demand)),
        alsoNeeds: uniq(fields.flatMap(({ alsoNeeds }) => alsoNeeds ?? [])),
        nodeNeeds: nodeNeedsOf({ fields, from: worksFrom, isEverywhere, working, hasFlag, isDefault }),
        instead: fields.findLast(({ instead }) => instead)?.instead ?? null,
        isDefault,
      },
      // The newest release says why it will not work later, where all that were asked about take it.
      causes: (working.length < asked.length ? asked : this.#everyMinor.slice(-1)).flatMap((server) =>
        server.causes(demand),
      ),
      history: [...this.#everyMinor, ...asked].map(
        (server) => `${server.outcome(demand)} ${server.takes(demand)} ${server.turnOn(demand) !== null}`,
      ),
    };
  }

  of(demand: Demand, isDefault = false): Verdict {
    return this.#judged(demand, isDefault).verdict;
  }

  causes(demand: Demand): Field[] {
    return this.#judged(demand).causes;
  }

  /** Whether some release treats the two differently, or can be set to take only one of them. */
  differ(demand: Demand, other: Demand): boolean {
    return !isEqual(this.#judged(demand).history, this.#judged(other).history);
  }
}
