import type { Gate, Release } from './model';
import { newestRelease } from './releases';
import { isVerified } from './state';
import { addMinors, compareVersions, minorsBetween } from './version';

export interface Forecast {
  lockedSince: string;
  /** The estimated first release without the gate. */
  release: string;
  /** The release in which it would usually have gone, where that has come and it is still there. */
  overdueSince: string | null;
}

/** Forecasts made in past releases, from what was known then, that named the very release of the removal. */
export interface BackTest {
  hits: number;
  withinOne: number;
  total: number;
}

interface Lock {
  gate: string;
  since: string;
  /** The last release in which it was locked. */
  until: string;
  removedIn: string | null;
  /** Whether the release before it was observed, so that `since` is the true start. */
  startSeen: boolean;
}

// Upstream's habit changes, so only the removals of the last few releases count.
const RECENT_RELEASES = 2;

function locksOf(gate: Gate, firstObserved: string): Lock[] {
  const locks: Lock[] = [];
  for (const { release, locked } of gate.cells) {
    if (!locked) continue;
    const lock = locks.at(-1);
    if (lock?.until === addMinors(release, -1)) lock.until = release;
    else {
      const startSeen = compareVersions(release, firstObserved) > 0;
      locks.push({ gate: gate.name, since: release, until: release, removedIn: null, startSeen });
    }
  }
  const last = locks.at(-1);
  if (last && gate.removedIn === addMinors(last.until, 1)) last.removedIn = gate.removedIn;
  return locks;
}

/** The commonest gap from lock to removal among the newest removals known at `now`; the longer of equals. */
function usualGap(locks: Lock[], now: string): number | null {
  const known = locks.filter(
    ({ removedIn, startSeen }) => startSeen && removedIn && compareVersions(removedIn, now) <= 0,
  );
  const recent = [...new Set(known.map(({ removedIn }) => removedIn!))].sort(compareVersions).slice(-RECENT_RELEASES);
  const counts = new Map<number, number>();
  for (const { since, removedIn } of known.filter((lock) => recent.includes(lock.removedIn!))) {
    const gap = minorsBetween(since, removedIn!);
    counts.set(gap, (counts.get(gap) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? null;
}

function forecastsAt(locks: Lock[], now: string): { lock: Lock; release: string }[] {
  const gap = usualGap(locks, now);
  if (gap === null) return [];
  return locks
    .filter(({ since, until }) => compareVersions(since, now) <= 0 && compareVersions(now, until) <= 0)
    .map((lock) => ({ lock, release: addMinors(now, Math.max(1, gap - minorsBetween(lock.since, now))) }));
}

/** Scores every forecast that would have been shown in a verified release, once its release is verified too. */
function backTest(locks: Lock[], releases: Release[]): BackTest {
  const verified = releases.filter(({ basis }) => isVerified(basis)).map(({ version }) => version);
  const newest = verified.at(-1)!;
  const errors = verified.flatMap((now) =>
    forecastsAt(locks, now).flatMap(({ lock: { removedIn }, release }) => {
      if (compareVersions(release, newest) > 0) return [];
      return removedIn ? Math.abs(minorsBetween(release, removedIn)) : Infinity;
    }),
  );
  const within = (limit: number) => errors.filter((error) => error <= limit).length;
  return { hits: within(0), withinOne: within(1), total: errors.length };
}

export interface Forecasts {
  forecasts: Map<string, Forecast>;
  /** The releases from lock to removal that the forecasts assume. */
  gap: number | null;
  backTest: BackTest;
}

/** An estimated removal for every gate that is locked in the newest release. */
export function forecastRemovals(gates: Gate[], releases: Release[]): Forecasts {
  const firstObserved = releases.find(({ observed }) => observed.length > 0)!.version;
  const locks = gates.flatMap((gate) => locksOf(gate, firstObserved));
  const now = newestRelease(releases).version;
  const gap = usualGap(locks, now);
  return {
    forecasts: new Map(
      forecastsAt(locks, now).map(({ lock, release }) => {
        const due = addMinors(lock.since, gap!);
        return [lock.gate, { lockedSince: lock.since, release, overdueSince: due === release ? null : due }];
      }),
    ),
    gap,
    backTest: backTest(locks, releases),
  };
}
