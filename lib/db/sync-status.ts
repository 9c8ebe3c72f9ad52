/** How `serve --sync-every` is doing. Times are ISO 8601. */
export interface SyncStatus {
  /** The interval, as it was given. */
  every: string;
  lastAttempt: string | null;
  lastSuccess: string | null;
  /** Why the last attempt failed; null after a success. */
  error: string | null;
}

// The scheduler and /healthz are in different bundles of one process.
const shared = globalThis as { gatewatchSyncStatus?: SyncStatus };

/** Null unless this process syncs on a schedule. */
export const syncStatus = (): SyncStatus | null => shared.gatewatchSyncStatus ?? null;

export function setSyncStatus(status: SyncStatus): void {
  shared.gatewatchSyncStatus = status;
}
