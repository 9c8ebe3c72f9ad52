import { uniqBy } from 'es-toolkit';
import type { Input } from '@/lib/input/model';
import { compareVersions } from '@/lib/lifecycle/version';
import { CODES } from '@/lib/rules/codes';
import { samplesOf } from '@/lib/rules/metrics';
import type { WorkloadFinding } from './model';
import type { Route } from './plan/route';

const code = 'workload-breaks';

/**
 * The API versions that, by an API server's metrics, some client still requests and the way removes. They are
 * warnings, since Kubernetes' own controllers list every version that is served.
 */
export function requestedApis({ file, text }: Input, { stops, to }: Route): WorkloadFinding[] {
  const requested = samplesOf(text, 'apiserver_requested_deprecated_apis').flatMap(({ labels, on, line }) => {
    const { group, version, resource, removed_release: since = '' } = labels;
    if (!on || !version || !resource || !/^1\.\d+$/.test(since) || compareVersions(since, to.minor) > 0) return [];
    const stop = stops.findIndex(({ minor }) => compareVersions(since, minor) <= 0);
    const apiVersion = group ? `${group}/${version}` : version;
    const fix = `Find the clients in the audit log, by the annotation k8s.io/removed-release, and update them before the move to ${since}.`;
    const finding: WorkloadFinding = {
      ...{ kind: 'workload', code, verdict: CODES[code].verdict, severity: 'warning', basis: 'binary' },
      label: `${apiVersion} ${resource}`,
      statement: `A client has requested it since this API server started, and ${since} no longer serves it.`,
      ...{ fix, since, goneBy: since, safeFrom: null, link: null, upstream: null },
      changes: [{ action: 'correct', stop, when: 'on-arrival', edits: {}, message: fix }],
      ...{ object: { apiVersion, kind: resource, name: null }, path: 'apiVersion', gates: [] },
      ...{ component: null, file, line, running: true },
    };
    return finding;
  });
  return uniqBy(requested, ({ label }) => label);
}
