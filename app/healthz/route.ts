import { currentSnapshot } from '@/lib/db/snapshot';
import { syncStatus } from '@/lib/db/sync-status';

export const dynamic = 'force-dynamic';

const headers = { 'Cache-Control': 'no-store' };

export async function GET(): Promise<Response> {
  try {
    const { revision, gates, releases, syncedAt } = await currentSnapshot();
    const newestRelease = releases.at(-1)!.version;
    return Response.json(
      { status: 'ok', revision, gates: gates.length, newestRelease, syncedAt, sync: syncStatus() },
      { headers },
    );
  } catch (error) {
    console.error(error);
    return Response.json({ status: 'unavailable' }, { status: 503, headers });
  }
}
