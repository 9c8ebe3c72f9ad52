import { groupBy, memoize, once } from 'es-toolkit';
import type { Target } from '@/lib/lifecycle/releases';
import { apiVersionJudgement } from '../judge/api-versions';
import { refuses } from '../judge/effects';
import { isJudged, type Judged } from '../judge/judge';
import type { Program } from '../judge/judgement';
import { givenTo } from '../judge/processes';
import type { Judgement, Process, Timing } from '../model';
import { Advice } from './advice';
import { changesFromRunning, courseOf, mendInTarget } from './changes';
import type { Route } from './route';
import { scheduleOf, type Change } from './schedule';
import { servingChanges } from './serving';
import { firstSafeStop, type Course } from './timing';

/** A judgement in the light of the whole way. `changes` are for the plan, so only a known running release has them. */
export type Advised = Judgement & Timing & { changes: Change[] };

const OVERRIDDEN = 'The gate is set to the other value as well: delete that setting with it.';

const keyOf = ({ entry, result }: Judged): string => `${entry.name}=${entry.value} ${result.verdict}`;

/** Adds to each outcome of a process when it matters and what to do. It serves any process with the same settings. */
export function adviserFor(route: Route, process: Process): (outcome: Judged) => Advised {
  const { values, contested } = givenTo(process, route.to.minor);
  const advice = new Advice(route.from !== null);
  const planned = once(
    () =>
      new Map(
        Object.entries(groupBy(changesFromRunning(route, process, values, advice), ({ origin }) => `${origin}=`)),
      ),
  );

  const refusalsAt = memoize((stop: Target) => {
    const outcomes = route.judgeAt(stop).outcomesOf(process).filter(isJudged);
    const refused = outcomes.filter(({ result }) => result.severity === 'error');
    return new Map(refused.map(({ entry, result }) => [`${entry.name}=${entry.value}`, result]));
  });

  /** For a setting that is well written. */
  function changesOf({ name, on }: Judged, course: Course | null): Change[] {
    if (route.from && values.get(name) === on) return planned().get(`${name}=`) ?? [];
    return course ? scheduleOf(course, advice) : [];
  }

  function advise(outcome: Judged): Advised {
    const { entry, name, on, result } = outcome;
    const way = route.wayOf(process, name);
    if (result.verdict === 'ignored') {
      const change = {
        action: 'delete',
        stop: 0,
        when: 'after',
        edits: { [name]: null },
        message: result.fix!,
      } as const;
      return { ...result, goneBy: null, safeFrom: way[0]!.target.version, changes: [change] };
    }

    const course = on === null || result.verdict === 'invalid' ? null : courseOf(route, process, values, name, on);
    const gate = route.index.gate(outcome.program.scope, name);
    const refusalAt = (stop: number) => {
      const { target } = way[stop]!;
      // A release that nobody said is running is asked about dependencies, but not about how a flag is written.
      const asked =
        route.from ||
        target === route.to ||
        result.verdict === 'invalid' ||
        route.index.dependents(target.minor).length > 0;
      return asked ? refusalsAt(target).get(`${entry.name}=${entry.value}`) : undefined;
    };
    const refusedBy = (program: Program) =>
      gate && (on === null ? [true, false] : [on]).every((value) => refuses(program, gate, value));
    const gone = way.findIndex((program, stop) => refusedBy(program) || refusalAt(stop));
    const safe = course && !contested.has(name) ? firstSafeStop(course) : null;
    const timing = { goneBy: way[gone]?.target.version ?? null, safeFrom: way[safe ?? -1]?.target.version ?? null };

    const refusal = gone < 0 ? undefined : refusalAt(gone);
    const tooEarly = result.verdict === 'not-yet' && gone === 0;
    if (!course && result.severity === 'error' && result.fix) {
      const message = advice.correct(
        way,
        route.from || result.verdict === 'removed' ? gone : 0,
        (route.from && refusal?.fix) || result.fix,
      );
      return {
        ...result,
        ...timing,
        fix: message,
        changes: [{ action: 'correct', stop: gone, when: 'on-arrival', edits: {}, message }],
      };
    }
    const serving = course ? servingChanges(course, process, advice) : [];
    if (result.verdict === 'dependency' && !route.from) {
      const steps = [mendInTarget(route, process, values, name, advice), ...serving.map(({ message }) => message)];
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
      result.fix ?? (course && ['ga', 'deprecated'].includes(result.verdict) ? advice.keepWhileNeeded(course) : null);
    const keep = needed.find((change) => !serving.includes(change))?.keep;
    const steps = [keep, ...needed.map(({ message }) => message)].filter(Boolean).join(' ');
    const fix = tooEarly ? result.fix : steps || fallback;
    // The target may accept what a release on the way to it refuses.
    const onTheWay =
      route.from && gone > 0 && refusal && result.severity !== 'error' && result.verdict !== refusal.verdict;
    const unserved = result.verdict === 'ok' && serving[0] && apiVersionJudgement(way[serving[0].stop]!, process, name);
    if (!onTheWay) return { ...(unserved || result), ...timing, fix, changes };
    const statement = `${route.to.version} accepts it, but on the way ${timing.goneBy} does not. ${refusal.statement}`;
    return { ...refusal, ...timing, severity: 'warning', statement, fix: fix ?? refusal.fix, changes };
  }

  return memoize(advise, { getCacheKey: keyOf });
}
