import type { Setting } from '@/lib/input/model';
import type { OptionStanding } from '@/lib/lifecycle/options';
import { compareVersions } from '@/lib/lifecycle/version';
import { CODES } from '@/lib/rules/codes';
import type { Judgement, Receiver } from '@/lib/rules/model';
import type { Advised, Change } from '../model';
import { Advice } from './advice';
import type { Route } from './route';

const isRefusal = (result?: Judgement | null): boolean => Boolean(result && CODES[result.code].severity === 'error');

/** `safe` is the first stop at which it does nothing, and `gone` the first that refuses it; -1 for none. */
function changeOf(
  { stops }: Route,
  standing: OptionStanding,
  result: Judgement,
  safe: number,
  gone: number,
): Change | null {
  const { component, option, kind } = standing;
  const version = (stop: number) => stops[stop]!.version;
  if (safe === 0 || (safe > 0 && (gone < 0 || safe < gone))) {
    const deadline = gone > safe ? gone : undefined;
    const message =
      safe === 0
        ? `Delete it: it has done nothing since ${option!.inertFrom}.`
        : `Delete it once every ${component} runs ${version(safe)}, where it does nothing${deadline ? `, and before any runs ${version(deadline)}` : ''}.`;
    return { action: 'delete', stop: safe, when: 'after', deadline, edits: {}, message };
  }
  if (gone < 0) return null;
  const onArrival = { stop: gone, when: 'on-arrival', edits: {} } as const;
  const way = stops.map((target) => ({ target }));
  const timed = (step: string) => new Advice(true).correct(way, gone, step);
  if (result.code !== 'option-removed') return { ...onArrival, action: 'correct', message: timed(result.fix!) };
  const { replacement, advice } = option!;
  const verb = kind === 'config-version' ? 'Rewrite the file as' : 'Replace it with';
  const message = [
    timed(replacement ? `${verb} ${replacement}.` : 'Take it out.'),
    advice ?? (!replacement && gone > 0 && 'Check first that nothing relies on it.'),
  ];
  return { ...onArrival, action: gone === 0 ? 'correct' : 'decide', message: message.filter(Boolean).join(' ') };
}

/** When an option starts to matter, and what to do. Null where the facts do not cover it; `advised` is null if it is fine. */
export function adviseOption(route: Route, setting: Setting, receiver: Receiver, everyone: Receiver[]) {
  const way = route.stops.map((stop) => route.judgeAt(stop).optionOf(setting, receiver, everyone));
  const last = way.at(-1);
  if (!last) return null;
  const { standing } = last;
  // What only the running release refuses is not running, and is meant for the target.
  const gone = way.findIndex((one) => isRefusal(one?.result));
  const onTheWay = gone > 0 && !isRefusal(last.result) ? way[gone]!.result! : null;
  const statement = `${route.to.version} accepts it, but on the way ${onTheWay?.statement}`;
  const result: Judgement | null = onTheWay ? { ...onTheWay, severity: 'warning', statement } : last.result;
  if (!result) return { standing, advised: null };

  const inertFrom = standing.kind === 'flag' && standing.option?.inertFrom;
  const safe = route.stops.findIndex(({ minor }) => inertFrom && compareVersions(inertFrom, minor) <= 0);
  const refused = isRefusal(result) ? gone : -1;
  if (!route.from) {
    const goneBy = refused < 0 ? null : (result.code === 'option-removed' && result.since) || route.to.version;
    return { standing, advised: { ...result, goneBy, safeFrom: (safe === 0 && inertFrom) || null, changes: [] } };
  }
  const change = changeOf(route, standing, way[refused]?.result ?? result, safe, refused);
  const advised: Advised = {
    ...result,
    fix: change?.message ?? result.fix,
    goneBy: route.stops[refused]?.version ?? null,
    safeFrom: route.stops[safe]?.version ?? null,
    changes: change ? [change] : [],
  };
  return { standing, advised };
}
