import { oncePer } from '@/lib/lifecycle/once-per';
import { listed, onOff } from '@/lib/text/wording';
import { breachesOf, type Breach } from '../dependencies';
import type { GateSubject } from '../gate-list';
import { judgement } from '../judgement';
import type { Judgement, Program, Rule, Scene, Values } from '../model';
import { validatedSets } from '../receivers';
import { isUnexpanded } from './shared';

const MOST_NAMED = 5;

function describe(culprit: string, on: boolean, breaches: Breach[]): string {
  if (breaches.every(({ gate }) => gate === culprit)) {
    const required = breaches.map((breach) => breach.required);
    return `${culprit} requires ${listed(required)}, which ${required.length > 1 ? 'are' : 'is'} off.`;
  }
  const pairs = breaches.slice(0, MOST_NAMED).map(({ gate, required }) => `${gate} requires ${required}`);
  const named = listed(breaches.length > MOST_NAMED ? [...pairs, `${breaches.length - MOST_NAMED} more`] : pairs);
  return `With ${culprit} ${onOff(on)}, a gate is on while one that it requires is off: ${named}.`;
}

/** By the name to blame. `incomplete` says that the process may be given more than `values`. */
function dependencyJudgements(program: Program, values: Values, incomplete: boolean): [string, Judgement][] {
  const { index, emulated } = program;
  return [...breachesOf(program, values)].map(([culprit, breaches]) => {
    const unemulated = breaches.every(({ unsure }) => unsure);
    const doubt = unemulated
      ? ` A gate that the emulated ${emulated!.minor} lacks usually counts as off.`
      : incomplete
        ? ' A variable or another file of this process may mend that.'
        : '';
    const { gate, required } = breaches[0]!;
    const grounds = {
      gate: index.gate('kubernetes', culprit),
      since: index.gate('kubernetes', gate)!.cells.find(({ requires }) => requires.includes(required))!.release,
      statement: describe(culprit, values.get(culprit)!, breaches) + doubt,
      unsure: doubt !== '',
    };
    return [culprit, judgement(program, 'dependency', grounds)];
  });
}

const breachesIn = oncePer(({ receiver, open }: Scene<GateSubject>) => {
  const program = open.find((subject) => subject.program.scope === 'kubernetes')?.program;
  const values = new Map(open.map(({ name, on }) => [name, on!]));
  const hasHoles = Boolean(receiver.branches) || receiver.gates.some(isUnexpanded);
  const sets = program ? validatedSets(receiver, values).toReversed() : [];
  return new Map(
    sets.flatMap((set) =>
      dependencyJudgements(program!, set, hasHoles || (set !== values && receiver.merge!.incomplete)),
    ),
  );
});

/** A gate that is on while one that it requires is off. */
export const dependency: Rule<GateSubject> = ({ name }, scene) => breachesIn(scene).get(name) ?? null;
