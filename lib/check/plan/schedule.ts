import { settingName } from '@/lib/lifecycle/state';
import { refuses, stateFor } from '@/lib/rules/effects';
import type { Change } from '../model';
import type { Advice } from './advice';
import { currentGate, firstSafeStop, type Course } from './timing';

/**
 * What to do with one setting from stop `start` on, so that no release refuses it and no running component changes.
 * `name` is what the sentences call it.
 */
export function scheduleOf(course: Course, advice: Advice, start = 0, name = 'it'): Change[] {
  const { gate, on, way, among } = course;
  const firstStop = (holds: (stop: number) => boolean) => [...way.keys()].find((stop) => stop >= start && holds(stop));
  const gone = firstStop((stop) => refuses(way[stop]!, gate, on));
  const safeAfter = firstSafeStop({ ...course, way: way.slice(start) });
  const safe = safeAfter === null ? Infinity : start + safeAfter;
  const edits = { [settingName(gate)]: null };
  const last = stateFor(way.at(-1)!, gate);
  const goingAway = last?.stage === 'ga' || last?.stage === 'deprecated';

  const keep = advice.keep(course, Math.min(safe, gone ?? Infinity));
  if (safe < (gone ?? Infinity)) {
    const optional = gone === undefined && !goingAway;
    if (optional && safe === start) return [];
    const message = advice.deleteWhenSafe(course, name, safe, gone, optional);
    return [{ action: 'delete', stop: safe, when: 'after', deadline: gone, optional, edits, message, keep }];
  }
  if (gone === undefined) return [];

  const onArrival = { stop: gone, when: 'on-arrival', keep } as const;
  if (safe === gone)
    return [{ ...onArrival, action: 'delete', edits, message: advice.deleteOnArrival(course, name, gone) }];

  const renamed = currentGate(way[gone]!, gate);
  const newName = settingName(renamed);
  if (renamed !== gate && !refuses(way[gone]!, renamed, on)) {
    if (among.some((values) => values.has(newName))) {
      return [{ ...onArrival, action: 'delete', edits, message: advice.alreadyRenamed(course, name, gone, newName) }];
    }
    const message = advice.rename(course, name, gone, renamed);
    const rename: Change = { ...onArrival, action: 'rename', edits: { ...edits, [newName]: on }, message };
    // Who runs an unknown release learns first how it ends, if the new name is refused too.
    const isPast = !advice.knowsRunning && refuses(way.at(-1)!, renamed, on);
    const later = scheduleOf({ ...course, gate: renamed }, advice, gone, isPast ? name : newName);
    return isPast ? [...later, rename] : [rename, ...later];
  }

  const back = firstStop((stop) => stop > gone && !refuses(way[stop]!, gate, on));
  if (back === undefined || back >= safe) {
    const action = gone === 0 ? 'delete' : 'decide';
    return [{ ...onArrival, action, edits, message: advice.giveUp({ ...course, gate: renamed }, name, gone) }];
  }
  const messages = advice.leaveOut(course, name, gone, back);
  return [
    { ...onArrival, action: 'delete', edits, message: messages.out },
    { action: 'set', stop: back, when: 'on-arrival', edits: { [settingName(gate)]: on }, message: messages.in },
    ...scheduleOf(course, advice, back, name),
  ];
}
