import { groupBy, memoize, once } from 'es-toolkit';
import type { Target } from '@/lib/lifecycle/releases';
import { refuses } from '@/lib/rules/effects';
import type { GateSubject } from '@/lib/rules/gate-list';
import { unservedJudgement } from '@/lib/rules/gates/unserved';
import { isJudged, type Judged } from '@/lib/rules/judge';
import type { Program, Receiver } from '@/lib/rules/model';
import { givenTo } from '@/lib/rules/receivers';
import type { Advised, Change } from '../model';
import { Advice } from './advice';
import { changesFromRunning, courseOf, mendInTarget } from './changes';
import type { Route } from './route';
import { scheduleOf } from './schedule';
import { servingChanges } from './serving';
import { firstSafeStop, type Course } from './timing';

type Outcome = Judged<GateSubject>;

const OVERRIDDEN = 'The gate is set to the other value as well: delete that setting with it.';

const keyOf = ({ setting, result }: Outcome): string => `${setting.name}=${setting.value} ${result.code}`;

/** Adds to each outcome of a process when it matters and what to do. It serves any process with the same settings. */
export function adviserFor(route: Route, receiver: Receiver): (outcome: Outcome) => Advised {
  const { values, contested } = givenTo(receiver, route.to.minor);
  const advice = new Advice(route.from !== null);
  const planned = once(
    () =>
      new Map(
        Object.entries(groupBy(changesFromRunning(route, receiver, values, advice), ({ origin }) => `${origin}=`)),
      ),
  );

  const refusalsAt = memoize((stop: Target) => {
    const outcomes = route.judgeAt(stop).gatesOf(receiver).filter(isJudged);
    const refused = outcomes.filter(({ result }) => result.severity === 'error');
    return new Map(refused.map(({ setting, result }) => [`${setting.name}=${setting.value}`, result]));
  });

  /** For a setting that is well written. */
  function changesOf({ name, on }: Outcome, course: Course | null): Change[] {
    if (route.from && values.get(name) === on) return planned().get(`${name}=`) ?? [];
    return course ? scheduleOf(course, advice) : [];
  }

  function advise(outcome: Outcome): Advised {
    const { setting, name, on, result } = outcome;
    const way = route.wayOf(receiver, name);
    if (result.code === 'ignored') {
      const change = {
        action: setting.ignored ? 'correct' : 'delete',
        stop: 0,
        when: 'after',
        edits: setting.ignored ? {} : { [name]: null },
        message: result.fix!,
      } as const;
      return { ...result, goneBy: null, safeFrom: setting.ignored ? null : way[0]!.target.version, changes: [change] };
    }

    const course = on === null || result.code === 'invalid' ? null : courseOf(route, receiver, values, name, on);
    const gate = route.index.gate(outcome.program.scope, name);
    const refusalAt = (stop: number) => {
      const { target } = way[stop]!;
      // A release that nobody said is running is asked about dependencies, but not about how a flag is written.
      const asked =
        route.from ||
        target === route.to ||
        result.code === 'invalid' ||
        route.index.dependents(target.minor).length > 0;
      return asked ? refusalsAt(target).get(`${setting.name}=${setting.value}`) : undefined;
    };
    const refusedBy = (program: Program) =>
      gate && (on === null ? [true, false] : [on]).every((value) => refuses(program, gate, value));
    const gone = way.findIndex((program, stop) => refusedBy(program) || refusalAt(stop));
    const safe = course && !contested.has(name) ? firstSafeStop(course) : null;
    const timing = { goneBy: way[gone]?.target.version ?? null, safeFrom: way[safe ?? -1]?.target.version ?? null };

    const refusal = gone < 0 ? undefined : refusalAt(gone);
    const tooEarly = result.code === 'not-yet' && gone === 0;
    if (!course && result.severity === 'error' && result.fix) {
      const message = advice.correct(
        way,
        route.from || result.code === 'removed' ? gone : 0,
        (route.from && refusal?.fix) || result.fix,
      );
      return {
        ...result,
        ...timing,
        fix: message,
        changes: [{ action: 'correct', stop: gone, when: 'on-arrival', edits: {}, message }],
      };
    }
    const serving = course ? servingChanges(course, receiver, advice) : [];
    if (result.verdict === 'dependency' && !route.from) {
      const steps = [mendInTarget(route, receiver, values, name, advice), ...serving.map(({ message }) => message)];
      return { ...result, ...timing, fix: steps.filter(Boolean).join(' '), changes: [] };
    }

    const own = changesOf(outcome, course).map((change) =>
      contested.has(name) && change.edits[name] === null
        ? { ...change, message: `${change.message} ${OVERRIDDEN}` }
        : change,
    );
    const changes = route.from ? [...serving, ...own].sort((a, b) => a.stop - b.stop) : own;
    const needed = changes.filter(({ optional }) => !optional && (route.from || result.severity !== 'info'));
    const fallback =
      result.fix ?? (course && ['ga', 'deprecated'].includes(result.code) ? advice.keepWhileNeeded(course) : null);
    const keep = needed.find((change) => !serving.includes(change))?.keep;
    const steps = [keep, ...needed.map(({ message }) => message)].filter(Boolean).join(' ');
    const fix = tooEarly ? result.fix : steps || fallback;
    // The target may accept what a release on the way to it refuses.
    const onTheWay = route.from && gone > 0 && refusal && result.severity !== 'error' && result.code !== refusal.code;
    const unserved = result.code === 'ok' && serving[0] && unservedJudgement(way[serving[0].stop]!, receiver, name);
    if (!onTheWay) return { ...(unserved || result), ...timing, fix, changes };
    const statement = `${route.to.version} accepts it, but on the way ${timing.goneBy} does not. ${refusal.statement}`;
    return { ...refusal, ...timing, severity: 'warning', statement, fix: fix ?? refusal.fix, changes };
  }

  return memoize(advise, { getCacheKey: keyOf });
}
