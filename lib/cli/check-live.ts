import type { Report } from '@/lib/check/model';
import { ClusterError } from '@/lib/cluster/kubectl';
import { readCluster } from '@/lib/cluster/read-cluster';
import { compareVersions, minorOf, parseVersion } from '@/lib/lifecycle/version';
import { counted, describeChosen } from '@/lib/text/wording';
import { UserError } from './user-error';

type LiveCluster = Awaited<ReturnType<typeof readCluster>>;

const INCOMPLETE = 'The server failed to answer for some parts, so this is no pass. Run it again.';

export const readLive = (context?: string): Promise<LiveCluster> =>
  readCluster({ context }).catch((error: unknown) => {
    throw error instanceof ClusterError ? new UserError(error.message) : error;
  });

/** Adds what only a cluster tells: what could not be read, and the nodes that the control plane would leave behind. */
export function addCluster(report: Report, { nodes, refused, failed, hidden }: LiveCluster): void {
  report.live = { notChecked: refused.length + hidden.length };
  const noticeOf = (sentence: string) => ({ file: null, line: null, message: `Not checked. ${sentence}` });
  // Every cluster hides something, so only a refusal, which a role can mend, fails --strict.
  report.notices.push(...refused.map((one) => ({ ...noticeOf(one), gap: 'not-checked' })), ...hidden.map(noticeOf));
  if (failed) report.notices.push({ file: null, line: null, message: INCOMPLETE, unread: true });
  let waiting = nodes.filter(({ version }) => parseVersion(version));
  for (const { to, oldestKubelet, before } of report.plan) {
    const lags = ({ version }: (typeof nodes)[number]) =>
      oldestKubelet !== null && compareVersions(minorOf(parseVersion(version)!), oldestKubelet) < 0;
    const names = waiting.filter(lags).map(({ name }) => name);
    waiting = waiting.filter((node) => !lags(node));
    if (names.length === 0) continue;
    const label = counted(names.length, 'node');
    const message = `Upgrade the kubelet to ${oldestKubelet} or later first: the ${to} control plane supports none older.`;
    const subject = { kind: 'node', label, gate: label, value: '', component: 'kubelet' } as const;
    before.unshift({
      action: 'correct',
      ...subject,
      file: describeChosen(names),
      line: 1,
      withMove: false,
      edits: {},
      message,
    });
  }
}
