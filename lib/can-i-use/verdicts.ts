import { isEqual, takeRightWhile, uniq } from 'es-toolkit';
import { RuleIndex } from '@/lib/check/judge/rule-index';
import { gatesOfField } from '@/lib/lifecycle/fields';
import { compareVersions } from '@/lib/lifecycle/version';
import type { FieldRules, Question, Use } from './model';
import { Server, type Demand } from './api-server';

export type Verdict = Pick<Use, 'gates' | 'worksFrom' | 'outcomes' | 'ineffective' | 'turnOn' | 'alsoNeeds'>;

/** Judges demands on the releases that were asked about. Equal demands are judged once. */
export class Verdicts {
  readonly releases: string[];
  readonly judgedFrom: string;
  readonly #asked: Server[];
  readonly #everyMinor: Server[];
  readonly #ids = new Map<object | undefined, number>();
  readonly #known = new Map<string, Verdict & { history: string[] }>();

  constructor(rules: FieldRules, { on, cluster }: Question) {
    const index = new RuleIndex(rules);
    this.#asked = on.map((version) => new Server(index, index.target(version), cluster));
    this.releases = uniq(this.#asked.map(({ target }) => target.version));
    this.judgedFrom = [rules.api.from, ...this.#asked.map(({ target }) => target.minor)].sort(compareVersions)[0]!;
    this.#everyMinor = index.minors
      .filter(({ minor }) => compareVersions(minor, this.judgedFrom) >= 0)
      .map((target) => new Server(index, target));
  }

  #idOf = (value: object | undefined): number =>
    this.#ids.get(value) ?? this.#ids.set(value, this.#ids.size).get(value)!;

  #judged(demand: Demand) {
    const { kind, marks } = demand;
    const ofMarks = marks.map((mark) => `${this.#idOf(mark.in)}${mark.lenient} ${mark.fields.map(this.#idOf)}`);
    const key = [this.#idOf(kind), ...ofMarks].join(';');
    return this.#known.get(key) ?? this.#known.set(key, this.#judge(demand)).get(key)!;
  }

  #judge(demand: Demand) {
    const fields = demand.marks.flatMap((mark) => mark.fields);
    const working = takeRightWhile(
      this.#everyMinor,
      (server) => server.outcome(demand) === 'works' && !server.isIneffective(demand),
    );
    const remedies = this.#asked.map((server) => [server.target.version, server.turnOn(demand)] as const);
    return {
      gates: uniq(fields.flatMap(gatesOfField)),
      worksFrom: working[0]?.target.minor ?? null,
      outcomes: Object.fromEntries(this.#asked.map((server) => [server.target.version, server.outcome(demand)])),
      ineffective: this.#asked.filter((server) => server.isIneffective(demand)).map(({ target }) => target.version),
      turnOn: Object.fromEntries(remedies.flatMap(([version, turnOn]) => (turnOn ? [[version, turnOn]] : []))),
      alsoNeeds: uniq(fields.flatMap(({ alsoNeeds }) => alsoNeeds ?? [])),
      history: [...this.#everyMinor, ...this.#asked].map(
        (server) => `${server.outcome(demand)} ${server.isIneffective(demand)} ${server.turnOn(demand) !== null}`,
      ),
    };
  }

  of(demand: Demand): Verdict {
    const { history, ...verdict } = this.#judged(demand);
    return verdict;
  }

  /** Whether some release treats the two differently, or can be set to take only one of them. */
  differ(demand: Demand, other: Demand): boolean {
    return !isEqual(this.#judged(demand).history, this.#judged(other).history);
  }
}
