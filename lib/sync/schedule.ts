import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import ms, { type StringValue } from 'ms';
import { ConfigError, usesMirror } from '@/lib/config';
import { lastFetchFile } from '@/lib/db/location';
import { openDatabase } from '@/lib/db/open';
import { setSyncStatus, type SyncStatus } from '@/lib/db/sync-status';
import { terminalText } from '@/lib/formats/terminal';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { reasonOf } from '@/lib/sources/reading';

// Not `process.argv[1]`: under `npm start` that is the task runner.
const BIN = path.join(PACKAGE_ROOT, 'dist', 'cli.js');

const HOUR_MS = ms('1h');

/** Throws a `ConfigError` that says what is accepted. GitHub is spared more than a mirror of one's own is. */
export function parseInterval(duration: string): number {
  const shortest = usesMirror() ? '1s' : '5m';
  const interval = /^\d.{0,30}[a-z]$/i.test(duration) ? ms(duration as StringValue) : NaN;
  if (interval >= ms(shortest)) return interval;
  throw new ConfigError(`--sync-every takes a duration such as 24h or 7d, of at least ${shortest}, not "${duration}".`);
}

/** In a process of its own, so that the server neither stalls nor keeps the memory. Throws the command's complaint. */
async function runSync(signal: AbortSignal): Promise<string> {
  const child = spawn(process.execPath, [BIN, 'sync'], {
    stdio: ['ignore', 'pipe', 'pipe'],
    signal,
    timeout: 2 * HOUR_MS,
  });
  const [report, complaints, [code, endedBy]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const told = complaints.split('\n').filter((line) => /^(?:Passed over|Kept) /.test(line));
  if (code === 0) return [...told, report.trimEnd()].join('\n');
  const complaint = /^(?:gatewatch|\w*Error): (.*)/m.exec(complaints)?.[1];
  throw new Error(complaint ?? `It ended with ${endedBy ?? `exit code ${code}`}.`);
}

/** A new database needs a sync however recent the last one was. */
async function lastSuccessTime(): Promise<number | null> {
  const { syncedAt } = await openDatabase();
  return syncedAt ? Math.min(statSync(lastFetchFile()).mtimeMs, Date.now()) : null;
}

/** A timer holds at most 24 days, and stands still while the machine sleeps. */
async function sleepUntil(time: number, signal: AbortSignal): Promise<void> {
  while (Date.now() < time) await sleep(Math.min(time - Date.now(), HOUR_MS), undefined, { signal, ref: false });
}

async function keepInSync(status: SyncStatus, interval: number, signal: AbortSignal): Promise<void> {
  const earlier = await lastSuccessTime().catch(() => null);
  status.lastSuccess = earlier ? new Date(earlier).toISOString() : null;
  for (let due = earlier ? earlier + interval : 0; ;) {
    await sleepUntil(due, signal);
    signal.throwIfAborted();
    status.lastAttempt = new Date().toISOString();
    try {
      const report = await runSync(signal);
      Object.assign(status, { lastSuccess: new Date().toISOString(), error: null });
      for (const line of report.split('\n')) console.log(terminalText(line));
      due = Date.now() + interval;
    } catch (error) {
      signal.throwIfAborted();
      status.error = reasonOf(error);
      console.error(terminalText(`The scheduled sync failed: ${status.error}`));
      due = Date.now() + Math.min(interval, HOUR_MS);
    }
  }
}

/**
 * Syncs now if the last success is older than `every`, and then that long after each. `syncStatus` tells how it goes.
 * Only a bad duration throws. It stops when the returned function is called, or the process exits.
 */
export function scheduleSync(every: string): () => void {
  const interval = parseInterval(every);
  const status: SyncStatus = { every, lastAttempt: null, lastSuccess: null, error: null };
  setSyncStatus(status);
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  process.once('exit', stop);
  // It ends only by being stopped.
  keepInSync(status, interval, stopping.signal).catch(() => process.off('exit', stop));
  return stop;
}
