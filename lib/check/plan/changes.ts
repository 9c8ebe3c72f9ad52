import { addMinors } from '@/lib/lifecycle/version';
import { breachesOf, remedyFor } from '@/lib/rules/dependencies';
import { refuses } from '@/lib/rules/effects';
import type { Receiver, Values } from '@/lib/rules/model';
import { validatedSets, withOthers } from '@/lib/rules/receivers';
import type { Change } from '../model';
import type { Advice } from './advice';
import type { Route } from './route';
import { scheduleOf } from './schedule';
import type { Course } from './timing';

/** A change, with the setting of the input that it is made for. */
type OwnedChange = Change & { origin: string };

export function courseOf(route: Route, receiver: Receiver, values: Values, name: string, on: boolean): Course | null {
  const way = route.wayOf(receiver, name);
  const gate = route.index.gate(way[0]!.scope, name);
  return gate ? { gate, on, way, among: receiver.merge ? [values, withOthers(receiver, values)] : [values] } : null;
}

const isMadeBy = (stop: number, change: Change): boolean =>
  change.stop < stop || (change.stop === stop && change.when === 'on-arrival');

/** A process's values as a stop finds them, each with the setting of the input that it comes from. */
function editedFor(stop: number, given: Values, changes: OwnedChange[]) {
  const values = new Map(given);
  const origins = new Map<string, string>();
  for (const { edits, origin } of changes.filter((change) => isMadeBy(stop, change)).sort((a, b) => a.stop - b.stop)) {
    for (const [name, on] of Object.entries(edits)) {
      if (on === null) values.delete(name);
      else values.set(name, on);
      origins.set(name, origin);
    }
  }
  return { values, originOf: (name: string) => origins.get(name) ?? name };
}

/** Every edit that takes a process from the running release to the target, in order. */
export function changesFromRunning(route: Route, receiver: Receiver, given: Values, advice: Advice): OwnedChange[] {
  const schedule = (values: Values, name: string, start: number, origin: string): OwnedChange[] => {
    const course = courseOf(route, receiver, values, name, values.get(name)!);
    const own = course ? scheduleOf(course, advice, start, name === origin ? 'it' : name) : [];
    return own.map((change) => ({ ...change, origin }));
  };
  let changes = [...given.keys()].flatMap((name) => schedule(given, name, 0, name));

  const way = route.wayOf(receiver);
  for (const [stop, program] of way.entries()) {
    if (route.index.dependents(program.target.minor).length === 0) continue;
    const arriving = editedFor(stop, given, changes).values;
    for (const [position, set] of validatedSets(receiver, arriving).entries()) {
      for (const culprit of [...breachesOf(program, set).keys()].filter((name) => arriving.has(name))) {
        const { values, originOf } = editedFor(stop, given, changes);
        const remedy = remedyFor(program, validatedSets(receiver, values)[position]!, culprit);
        const origin = originOf(culprit);
        const message = advice.mend(way, stop, [culprit, arriving.get(culprit)!], remedy);
        const mended = new Map([...values, ...remedy]);
        changes = [
          // What was to happen later to these settings no longer fits their values.
          ...changes.filter((one) => isMadeBy(stop, one) || !Object.keys(one.edits).some((name) => remedy.has(name))),
          { action: 'set', stop, when: 'on-arrival', edits: Object.fromEntries(remedy), message, origin },
          ...[...remedy.keys()].flatMap((name) => schedule(mended, name, stop, origin)),
        ];
      }
    }
  }
  return changes.sort((a, b) => a.stop - b.stop || +(a.when === 'after') - +(b.when === 'after'));
}

/** Mends a dependency in the target, for someone who may still run the release before it. Null if no gate lacks another. */
export function mendInTarget(route: Route, receiver: Receiver, values: Values, culprit: string, advice: Advice) {
  const way = [route.index.target(addMinors(route.to.minor, -1)), route.to].map((stop) =>
    route.judgeAt(stop).programFor(receiver),
  );
  const set = validatedSets(receiver, values).find((one) => breachesOf(way[1]!, one).has(culprit));
  if (!set) return null;
  const remedy = remedyFor(way[1]!, set, culprit);
  const isNew = [...remedy].some(([name, on]) => refuses(way[0]!, route.index.gate('kubernetes', name)!, on));
  return advice.mend(way, isNew ? 1 : 0, [culprit, values.get(culprit)!], remedy);
}
