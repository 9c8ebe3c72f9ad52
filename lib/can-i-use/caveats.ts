import type { FieldData } from '@/lib/lifecycle/fields';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import { listed } from '@/lib/text/wording';
import type { Cluster, Use } from './model';

export const EXPORT_CAVEAT =
  'Status is not judged, nor are the defaults that an API server filled in. Delete them before you apply: strict validation refuses a field that the release lacks.';

export function releaseCaveats({ from, to, preRelease }: FieldData, releases: string[]): string[] {
  const newer = releases.filter((release) => compareVersions(minorOf(release), to) > 0);
  const hasOlder = releases.some((release) => compareVersions(minorOf(release), from) < 0);
  return [
    hasOlder &&
      `The field data begins at ${from}. Older releases are judged by their own gates and API versions with the fields of ${from}, so they may lack a field that is shown as working.`,
    preRelease !== null &&
      releases.some((release) => minorOf(release) === to) &&
      `The fields of ${to} are provisional: they were read from ${preRelease}.`,
    newer.length > 0 &&
      `The field data ends at ${to}. For ${listed(newer)}, the gates are that release's own, but fields and API versions added or removed since ${to} are not known.`,
  ].filter((caveat) => caveat !== false);
}

export function clusterCaveats(cluster: Cluster | null | undefined, uses: Use[]): string[] {
  const inDoubt = ({ turnOn }: Use) => Object.values(turnOn).some(({ apiVersions }) => apiVersions.length > 0);
  return cluster && !cluster.apiVersions && uses.some(inDoubt)
    ? ['The cluster is taken to serve only the default API versions. `kubectl api-versions` shows if it serves more.']
    : [];
}
