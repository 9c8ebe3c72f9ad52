import { stateAt } from '@/lib/lifecycle/releases';
import { settingName } from '@/lib/lifecycle/state';
import { addMinors, minorRange } from '@/lib/lifecycle/version';
import { capitalised, listed, onOff, releaseSpan } from '@/lib/text/wording';
import { refuses, stateFor } from '@/lib/rules/effects';
import type { KnownGate } from '@/lib/rules/facts';
import type { Program } from '@/lib/rules/model';
import { oldestKubelet } from './skew';
import { behaviourWithout, currentGate, wasRemoved, type Course } from './timing';

const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' ');
const onNodes = ({ component }: Program): boolean => [null, 'kubelet', 'kube-proxy'].includes(component);
const everyone = (program: Program): string => `every ${onNodes(program) ? 'node' : program.component}`;
const needs = ({ gate, on, among }: Course, program: Program): boolean =>
  !refuses(program, gate, on) && among.some((values) => behaviourWithout(program, gate, values) !== on);
type Way = Pick<Program, 'target'>[];
const version = ({ way }: { way: Way }, stop: number): string => way[stop]!.target.version;

/** Why a release still needs a setting. */
function need({ gate, on }: Course, program: Program): string {
  const version = program.emulated ? `the emulated ${program.emulated.version}` : program.target.version;
  const state = stateFor(program, gate);
  if (!state || state.default === null) return `its default in ${version} is not known`;
  return state.default === on
    ? `AllAlpha or AllBeta turns it ${onOff(!on)} in ${version}`
    : `${version} has it ${onOff(!on)} by default`;
}

/** Kubelets may be older than the running control plane, and have other defaults. */
function laggingNodes(course: Course): string | undefined {
  const running = course.way[0]!;
  if (!onNodes(running)) return;
  const { minor } = running.target;
  const older = minorRange(oldestKubelet(minor), addMinors(minor, -1));
  const needing = running.index.minors
    .filter((target) => older.includes(target.minor))
    .map((target) => ({ ...running, target, emulated: null }))
    .findLast((program) => needs(course, program));
  return needing && `If a node lags on ${needing.target.version} or older, keep it there: ${need(course, needing)}.`;
}

/** What becomes of the behaviour in a release that refuses the setting. */
function consequence({ on, among, ...course }: Course, program: Program): string {
  const gate = currentGate(program, course.gate);
  const { fate } = gate;
  const without = behaviourWithout(program, gate, among.at(-1)!);
  if (stateAt(gate, program.target, program.component))
    return `${gate === course.gate ? 'the behaviour is always' : `its new name, ${settingName(gate)}, is`} ${onOff(without!)}`;
  if (!fate || !wasRemoved(program, gate)) return 'the gate does not exist';
  if (fate.kind === 'always-on' || fate.kind === 'always-off') {
    return `the behaviour is always ${onOff(without!)}${without === on ? '' : `, and can no longer be turned ${onOff(on)}`}`;
  }
  if (fate.kind === 'dropped') return 'the feature is gone';
  if (fate.kind === 'moved') return `the choice is made with ${fate.setting}`;
  const successor = program.index.successorOf(gate);
  if (!successor) return 'what happens without it is not known';
  const value = without === null ? '' : `, which is ${onOff(without)} here`;
  return `it follows ${fate.kind === 'merged' ? 'the wider gate ' : ''}${settingName(successor)}${value}`;
}

/** The sentences of advice. Each is safe on the running release, or where that is not known, on any of the way. */
export class Advice {
  constructor(readonly knowsRunning: boolean) {}

  /** The move to a stop, for an edit that the release before it must not see. */
  private withMove(course: { way: Way }, stop: number): string {
    return `in the same step as the move to ${version(course, stop)}${this.knowsRunning ? '' : ', or now if that is behind you'}`;
  }

  /** Why a setting must stay until a stop, for someone whose running release takes it. */
  keep(course: Course, until: number): string | undefined {
    const needing = course.way.slice(0, until).find((program) => needs(course, program));
    const inForce = this.knowsRunning && !refuses(course.way[0]!, course.gate, course.on);
    return inForce && needing ? `Keep it for now: ${need(course, needing)}.` : undefined;
  }

  private deleteNow(course: Course, name: string, reason: string): string {
    return sentences(`Delete ${name}: ${reason}.`, this.knowsRunning && laggingNodes(course));
  }

  deleteWhenSafe(course: Course, name: string, safe: number, gone: number | undefined, optional: boolean): string {
    const redundant = `it is ${onOff(course.on)} without the setting`;
    if (safe === 0) return this.deleteNow(course, name, redundant);
    const once = `once ${everyone(course.way[safe]!)} runs ${version(course, safe)}`;
    if (optional) return `You may delete ${name} ${once}: from there to the target ${redundant}.`;
    const needing = !this.knowsRunning && course.way.slice(0, safe).findLast((program) => needs(course, program));
    if (needing) return `Delete ${name} ${once} or later, not sooner: ${need(course, needing)}.`;
    return `Delete ${name} ${once}${gone === undefined ? '' : `, and before any runs ${version(course, gone)}`}.`;
  }

  deleteOnArrival(course: Course, name: string, stop: number): string {
    const result = consequence(course, course.way[stop]!);
    if (stop === 0) return this.deleteNow(course, name, result);
    return `Delete ${name} ${this.withMove(course, stop)}: from there ${result}.`;
  }

  rename(course: Course, name: string, stop: number, renamed: KnownGate): string {
    const { way, on } = course;
    const newName = settingName(renamed);
    if (stop === 0) return `Rename it to ${newName}.`;
    const last = way.findLastIndex((program) => !refuses(program, renamed, on));
    if (!this.knowsRunning && last < way.length - 1) {
      return `In ${releaseSpan(version(course, stop), version(course, last))} its name is ${newName}.`;
    }
    const before = way[stop - 1]!;
    const reason = refuses(before, renamed, on) ? 'refuses the new name' : 'still reads the old name';
    return `Rename ${name} to ${newName} ${this.withMove(course, stop)}: ${before.target.version} ${reason}.`;
  }

  alreadyRenamed(course: Course, name: string, stop: number, newName: string): string {
    return `Delete ${name}${stop === 0 ? '' : ` ${this.withMove(course, stop)}`}: its new name, ${newName}, is set too.`;
  }

  /** For an opt-out that gets locked, or a feature that goes. */
  giveUp(course: Course, name: string, stop: number): string {
    const { gate, way } = course;
    const result = consequence(course, way[stop]!);
    const moved = gate.fate?.kind === 'moved' && wasRemoved(way[stop]!, gate);
    if (stop === 0) return moved ? `Replace it with ${gate.fate!.setting}.` : `Delete ${name}: ${result}.`;
    if (moved) return `Replace ${name} with ${gate.fate!.setting} ${this.withMove(course, stop)}.`;
    const [setting, move] = [name === 'it' ? 'the setting' : name, this.withMove(course, stop)];
    return sentences(
      this.knowsRunning
        ? `Decide whether you can do without ${setting}: from ${version(course, stop)} ${result}. Then delete it ${move}.`
        : `Delete ${name} ${move}: from there ${result}. Decide first whether you can live with that.`,
      gate.summary && `What the gate does (model-written): ${gate.summary}`,
    );
  }

  leaveOut(course: Course, name: string, gone: number, back: number): { out: string; in: string } {
    const when = gone === 0 ? '' : ` ${this.withMove(course, gone)}`;
    return {
      out: `Take ${name} out${when}: ${version(course, gone)} refuses it.`,
      in: `Put ${name} in with the move to ${version(course, back)}, or after it.`,
    };
  }

  /** `remedy` holds the settings that mend a dependency of `culprit`'s. */
  mend(way: Program[], stop: number, culprit: [string, boolean], remedy: Map<string, boolean>): string {
    if (remedy.size === 0) return 'The edit for another setting mends this one too.';
    const turns = [true, false].flatMap((on) => {
      const names = [...remedy.keys()].filter((name) => remedy.get(name) === on);
      const too = on === culprit[1] ? ' too' : '';
      return names.length > 0 ? `turn ${onOff(on)} ${listed(names)}${too}` : [];
    });
    const locks =
      [...remedy.values()].includes(!culprit[1]) && 'The gates on the other side of the dependency cannot be changed.';
    const when = stop === 0 ? '' : ` ${this.withMove({ way }, stop)}`;
    return sentences(`${capitalised(turns.join(', and '))}${when && `,${when}`}.`, locks);
  }

  correct(way: Way, stop: number, fix: string): string {
    return stop === 0
      ? fix
      : `${capitalised(this.withMove({ way }, stop))}: ${fix.replace(/^\w/, (letter) => letter.toLowerCase())}`;
  }

  /** For a setting that is going away, and still does something in the target. */
  keepWhileNeeded(course: Course): string {
    return `Keep it while you need it: ${need(course, course.way.at(-1)!)}. Plan to do without it before the gate goes.`;
  }
}
