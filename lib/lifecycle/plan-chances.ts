// How often plans came true, by reading the KEPs as they stood in past releases.
import { meanBy, sumBy } from 'es-toolkit';
import type { Release } from './model';
import { reachedIn, type NextStep, type PlanReader, type PlanSources } from './plan-reading';
import { isVerified } from './state';
import { addMinors, compareVersions, minorsBetween } from './version';

/** `fresh` and `next` both name the next release; a `fresh` one was revised since the release before it. */
export const PLAN_KINDS = ['fresh', 'next', 'second', 'later', 'missed'] as const;
export type PlanKind = (typeof PLAN_KINDS)[number];

export interface Tally {
  came: number;
  total: number;
}

interface Trial {
  kind: PlanKind;
  /** The release that was the newest when the plan was read, and the one that settled it. */
  read: string;
  due: string;
  came: boolean;
}

const DAY_MS = 86_400_000;
// Fewer like plans than this make no figure worth showing.
const FEWEST_TRIALS = 20;
const BACKTESTED_RELEASES = 5;

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;
const daysAfter = (date: string, days: number) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export function kindOf({ release, revised }: NextStep, newest: Pick<Release, 'version' | 'date'>): PlanKind {
  const ahead = minorsBetween(newest.version, release);
  if (ahead === 1) return newest.date !== null && revised > newest.date ? 'fresh' : 'next';
  return ahead < 1 ? 'missed' : ahead === 2 ? 'second' : 'later';
}

/**
 * Every past plan, read `days` after each release. It came true if the gate took its step by the release named;
 * a missed one, if it did in the release after. Only a verified release settles one.
 */
export function trialsOf({ gates, releases }: PlanSources, reader: PlanReader, days: number): Trial[] {
  const verified = new Set(releases.filter(({ basis }) => isVerified(basis)).map(({ version }) => version));
  return releases.flatMap(({ version, date }) => {
    const readOn = date && daysAfter(date, days);
    return gates.flatMap((gate) => {
      const step = readOn && reader.nextStep(gate, version, readOn);
      if (!step) return [];
      const kind = kindOf(step, { version, date });
      const due = kind === 'missed' ? addMinors(version, 1) : step.release;
      return verified.has(due) ? { kind, read: version, due, came: reachedIn(gate, step.stage, due) !== null } : [];
    });
  });
}

export function tallyOf(trials: Trial[], kind: PlanKind): Tally {
  const like = trials.filter((trial) => trial.kind === kind);
  return { came: like.filter(({ came }) => came).length, total: like.length };
}

export const chanceOf = ({ came, total }: Tally): number | null => (total < FEWEST_TRIALS ? null : came / total);

/** Of the gates that reached GA after their KEP first named a release for it, those that did so by that release. */
export function firstPlansKept({ gates, releases }: PlanSources, reader: PlanReader): Tally {
  const newest = releases.findLast(({ basis }) => isVerified(basis))!.version;
  const kept = gates.flatMap((gate) => {
    const reached = reachedIn(gate, 'ga', newest);
    const date = releases.find(({ version }) => version === reached)?.date;
    const first = gate.keps
      .flatMap((kep) => reader.revisionsOf(kep))
      .flatMap((revision) =>
        revision.milestones.flatMap((one) => (one.stage === 'ga' ? { ...revision, ...one } : [])),
      )[0];
    const wasPlanned = reached && date && first && first.date < date && gate.cells[0]!.stage !== 'ga';
    return wasPlanned ? compareVersions(reached, first.release) <= 0 : [];
  });
  return { came: kept.filter(Boolean).length, total: kept.length };
}

export interface PlanBacktest extends Tally {
  from: string;
  to: string;
  /** The sum of the chances that would have been shown. */
  expected: number;
  /** Brier scores: ours, that of one chance for all plans, and that of taking each plan at its word. */
  error: { chances: number; oneChance: number; atTheirWord: number };
}

/** The plans read in each of the last releases, with chances fitted only to what had been settled by then. */
export function backtest(trials: Trial[]): PlanBacktest | null {
  const tested = [...new Set(trials.map(({ read }) => read))].sort(compareVersions).slice(-BACKTESTED_RELEASES);
  const scored = tested.flatMap((release) => {
    const known = trials.filter(({ due }) => compareVersions(due, release) <= 0);
    const overall = meanBy(known, ({ came }) => Number(came));
    return trials.flatMap((trial) => {
      const chance = trial.read === release ? chanceOf(tallyOf(known, trial.kind)) : null;
      return chance === null ? [] : { ...trial, chance, overall };
    });
  });
  if (scored.length === 0) return null;
  const errorOf = (guess: (one: (typeof scored)[number]) => number) =>
    meanBy(scored, (one) => (guess(one) - Number(one.came)) ** 2);
  return {
    from: scored[0]!.read,
    to: scored.at(-1)!.read,
    came: scored.filter(({ came }) => came).length,
    total: scored.length,
    expected: sumBy(scored, ({ chance }) => chance),
    error: {
      chances: errorOf(({ chance }) => chance),
      oneChance: errorOf(({ overall }) => overall),
      atTheirWord: errorOf(({ kind }) => Number(kind !== 'missed')),
    },
  };
}
