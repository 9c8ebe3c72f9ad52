import type { Run, State } from '@/lib/lifecycle/model';
import { stateAt } from '@/lib/lifecycle/releases';
import { settingName } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';
import { describeForecast } from '@/lib/text/forecast';
import { listed, onOff, stageWord } from '@/lib/text/wording';
import type { Judgement } from '../model';
import type { KnownGate } from '../rules';
import { judgement, type Program } from './judgement';
import { switchNamed } from './switches';

/** The first minor of the unbroken stretch, up to `minor`, in which `holds` is true. */
function heldSince({ history }: KnownGate, minor: string, holds: (run: Run) => boolean): string {
  const past = history.filter(({ from }) => compareVersions(from, minor) <= 0);
  return past[past.findLastIndex((run) => !holds(run)) + 1]?.from ?? minor;
}

function outlook({ index, target }: Program, { removedIn, forecast }: KnownGate, state: State): string {
  if (removedIn && compareVersions(removedIn, target.minor) > 0) {
    return ` It is removed in ${removedIn}${index.target(removedIn).basis === 'provisional' ? ' (provisional)' : ''}.`;
  }
  const { hits, total } = index.rules.backTest;
  if (!forecast || !state.locked) return '';
  return forecast.overdueSince
    ? ` ${describeForecast(forecast)}`
    : ` Estimate: removed in ${forecast.release} (${hits} of ${total} past estimates were exact).`;
}

/** An opt-out that the target accepts may be refused by a later release. */
function comingLock({ target }: Program, { cells }: KnownGate, on: boolean): string {
  const lock = cells.find((cell) => cell.locked && cell.default === !on);
  if (!lock || compareVersions(lock.release, target.minor) <= 0) return '';
  return ` From ${lock.release}${lock.basis === 'provisional' ? ' (provisional)' : ''} it is locked ${onOff(!on)}.`;
}

/** Where the input names no component, one that differs from kube-apiserver may be among the receivers. */
function dissent({ target, component }: Program, gate: KnownGate): string {
  const refusing = gate.componentDifferences.filter(({ release, state }) => release === target.minor && !state);
  return component || refusing.length === 0
    ? ''
    : ` ${listed(refusing.map((one) => one.component))} refuses it in ${target.minor}.`;
}

/** For a name that the program accepts, set to a boolean. */
export function judgeState(program: Program, name: string, on: boolean): Judgement {
  const gate = program.index.gate(program.scope, name);
  if (!gate) {
    return judgement(program, 'ok', {
      statement: `Turns ${onOff(on)} every ${switchNamed(name)?.stage} gate that is not set by name.`,
    });
  }
  const release = program.emulated ?? program.target;
  const state = stateAt(gate, release, program.component);
  if (!state) {
    return judgement(program, 'not-yet', {
      gate,
      unsure: true,
      since: gate.history.find(({ from }) => compareVersions(from, release.minor) > 0)?.from,
      statement: `${name} is not in the emulated ${release.minor}. An emulating binary refuses most such gates, but not all.`,
      fix: 'Delete it for as long as you emulate that release.',
    });
  }

  const emulating = program.emulated ? ` in the emulated ${release.minor}` : '';
  const ahead = `${dissent(program, gate)}${comingLock(program, gate, on)}${outlook(program, gate, state)}`;
  if (state.locked && state.default === !on) {
    const since = heldSince(gate, release.minor, (run) => run.locked === true);
    const statement = `${settingName(gate)} is locked ${onOff(!on)}${emulating}, since ${since}.${ahead}`;
    return judgement(program, 'locked', { gate, since, statement, settled: true });
  }

  const since = heldSince(gate, release.minor, (run) => run.stage === state.stage);
  const setting =
    state.default === null
      ? ''
      : state.locked
        ? `, and locked ${onOff(on)}`
        : `, and ${onOff(state.default)} by default`;
  const statement = `${name} is ${stageWord(state.stage)}${emulating} since ${since}${setting}.${ahead}`;
  if (state.stage === 'alpha' && on && program.emulated) {
    const doubt = 'Alpha gates are unsupported under emulation, and the binary refuses some.';
    const fix = 'Try it on your own binary, or leave it out for as long as you emulate.';
    return judgement(program, 'unsupported', { gate, since, statement: `${statement} ${doubt}`, fix });
  }
  return judgement(program, state.stage === 'ga' || state.stage === 'deprecated' ? state.stage : 'ok', {
    gate,
    since,
    statement,
  });
}
