import { memoize, omit } from 'es-toolkit';
import type { Setting, Skipped } from '@/lib/input/model';
import { isJudged } from '@/lib/rules/judge';
import type { Receiver } from '@/lib/rules/model';
import { cutValue } from '@/lib/rules/neighbours';
import { optionLabel } from '@/lib/text/options';
import type { Advised, GateFinding, OptionFinding } from './model';
import { adviserFor } from './plan/adviser';
import { adviseOption } from './plan/options';
import type { Route } from './plan/route';
import { isProviders, providersReason, withinReach } from './platform';
import { settingOf } from './report/summary';

const UNPROVEN = { unsafe: 'What is safe to delete depends on the release that runs now.' };

const unplaced = (setting: Setting) => omit(setting, ['range', 'line', 'removal', 'list']);

/** Equal for processes whose gates differ only in where they are written. A fleet has many such. */
const gatesKey = ({ gates, versionFlags, apis, ...receiver }: Receiver): string =>
  JSON.stringify(
    [
      omit(receiver, ['file', 'settings', 'options']),
      [gates, versionFlags, apis].map((settings) => settings?.map(unplaced)),
      gates.map(({ list }, at) => list === gates[at - 1]?.list),
    ],
    (_, value) => (value instanceof Map || value instanceof Set ? [...value] : value),
  );

/** A refusal of what may not reach the component is a warning. */
function placed(advised: Advised, setting: Setting, { file, source }: Receiver, process: number) {
  const doubted = setting.doubt && advised.severity === 'error';
  const doubt = doubted && ({ severity: 'warning', statement: `${advised.statement} ${setting.doubt}` } as const);
  return {
    ...advised,
    ...doubt,
    setting,
    file,
    line: setting.line,
    process,
    running: source === 'running',
    edit: UNPROVEN,
  };
}

/** What the target makes of each gate, when that starts to matter, and what to do. */
export function gateFindings(route: Route, receivers: Receiver[]) {
  const adviserOf = memoize((receiver: Receiver) => adviserFor(route, receiver), { getCacheKey: gatesKey });
  const findings: GateFinding[] = [];
  const skipped: Skipped[] = [];
  for (const [process, receiver] of receivers.entries()) {
    const outcomes = route.judgeAt(route.to).gatesOf(receiver);
    const advise = outcomes.length > 0 ? adviserOf(receiver) : null;
    for (const outcome of outcomes) {
      const { setting, name: gate, program } = outcome;
      if (!isJudged(outcome) || isProviders(route, receiver)) {
        const reason = typeof outcome.result === 'string' ? outcome.result : providersReason(route);
        if (gate) skipped.push({ gate, file: receiver.file, line: setting.line, reason });
        continue;
      }
      const { component, emulated } = program;
      const value = setting.kind === 'flag' ? cutValue(setting.value ?? '') : (setting.value ?? '');
      const found = placed(withinReach(route, component, advise!(outcome)), setting, receiver, process);
      const label = settingOf({ gate, value });
      findings.push({ kind: 'gate', gate, value, label, component, emulated: emulated?.minor ?? null, ...found });
    }
  }
  return { findings, skipped };
}

/** The same for options, of which those that are fine are only counted. */
export function optionFindings(route: Route, receivers: Receiver[]) {
  const advise = memoize(
    ([setting, receiver]: [Setting, Receiver]) => adviseOption(route, setting, receiver, receivers),
    { getCacheKey: ([setting]) => JSON.stringify(unplaced(setting)) },
  );
  const findings: OptionFinding[] = [];
  let checked = 0;
  for (const [process, receiver] of receivers.entries()) {
    for (const setting of isProviders(route, receiver) ? [] : receiver.options) {
      const { standing, advised } = advise([setting, receiver]) ?? {};
      if (standing) checked++;
      if (!standing || !advised) continue;
      const { kind, name, component } = standing;
      const found = placed(withinReach(route, component, advised), setting, receiver, process);
      findings.push({ kind, name, label: optionLabel(standing), component, ...found });
    }
  }
  return { findings, checked };
}
