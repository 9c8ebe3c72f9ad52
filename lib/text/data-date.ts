import type { Catalog } from '@/lib/lifecycle/model';
import { newestRelease } from '@/lib/lifecycle/releases';

export interface DatedData extends Pick<Catalog, 'releases'> {
  /** When a sync last changed it. Null for the bundled data. */
  syncedAt: string | null;
}

export type Freshness = DatedData & Pick<Catalog, 'upcoming'>;

// Patch releases, which can change gates, come monthly.
const STALE_DAYS = 60;

/** The bundled data has no date but that of its newest release. */
export const dateOf = ({ syncedAt, releases }: DatedData): string | null =>
  syncedAt?.slice(0, 10) ?? newestRelease(releases).date;

export function describeData(data: DatedData): string {
  const { version } = newestRelease(data.releases);
  const date = dateOf(data);
  return data.syncedAt
    ? `The data was synced on ${date}, and reaches Kubernetes ${version}.`
    : `The data was never synced, and reaches Kubernetes ${version}${date ? ` of ${date}` : ''}.`;
}

/** Null while it is fresh. `today` is an ISO date. */
export function describeStaleness(data: Freshness, today: string): string | null {
  const date = dateOf(data);
  if (!date) return null;
  // A release that was still missing at a sync after its day has been put off.
  const due = data.upcoming.findLast((release) => date < release.date && release.date < today);
  if (due) return `The data is stale: it lacks Kubernetes ${due.version}, which was due on ${due.date}.`;
  const days = (Date.parse(today) - Date.parse(date)) / 86_400_000;
  return days > STALE_DAYS ? `The data is stale: it is ${days} days old.` : null;
}
