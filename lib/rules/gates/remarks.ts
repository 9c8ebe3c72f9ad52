import type { Run, State } from '@/lib/lifecycle/model';
import { compareVersions } from '@/lib/lifecycle/version';
import { describeForecast } from '@/lib/text/forecast';
import { listed, onOff } from '@/lib/text/wording';
import type { KnownGate } from '../facts';
import type { Program } from '../model';

/** The first minor of the unbroken stretch, up to `minor`, in which `holds` is true. */
export function heldSince({ history }: KnownGate, minor: string, holds: (run: Run) => boolean): string {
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

/** What else to know of a gate that the target has: sentences, each after a space. */
export const remarksOn = (program: Program, gate: KnownGate, state: State, on: boolean): string =>
  `${dissent(program, gate)}${comingLock(program, gate, on)}${outlook(program, gate, state)}`;
