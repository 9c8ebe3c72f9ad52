import { uniq } from 'es-toolkit';
import type { RuleIndex } from '@/lib/rules/rule-index';
import type { FieldData } from '@/lib/lifecycle/fields';
import { stateAt } from '@/lib/lifecycle/releases';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import { listed } from '@/lib/text/wording';
import type { Cluster, Use } from './model';

export const EXPORT_CAVEAT =
  'Status is not judged, nor are the defaults that an API server filled in. Delete them before you apply: strict validation refuses a field that the release lacks.';

export const EMBEDDED_CAVEAT =
  'Of a custom resource or a patch, only Pod and Job templates and built-in objects are judged, as what they will become. They are recognised by their shape.';

export function releaseCaveats({ from, to, preRelease }: FieldData, releases: string[], uses: Use[]): string[] {
  const newer = releases.filter((release) => compareVersions(minorOf(release), to) > 0);
  const hasOlder = releases.some((release) => compareVersions(minorOf(release), from) < 0);
  return [
    hasOlder &&
      `The field data begins at ${from}. Older releases are judged by their own gates and API versions with the fields of ${from}, so they may lack a field that is shown as working.`,
    preRelease !== null &&
      uses.some(({ outcomes, worksFrom }) => worksFrom === null && Object.values(outcomes).includes('unknown-field')) &&
      releases.some((release) => minorOf(release) === to) &&
      `The fields of ${to} were read from ${preRelease}, so one that came later in that release may be missing.`,
    newer.length > 0 &&
      `The field data ends at ${to}. For ${listed(newer)}, the gates are that release's own, but a field or an API version that came or went since may be missing.`,
  ].filter((caveat) => caveat !== false);
}

/** A minor stands for its newest observed patch, and an earlier one may have had another default. */
export function patchCaveats(index: RuleIndex, releases: string[], uses: Use[]): string[] {
  const minors = releases.filter((release) => release === minorOf(release));
  return uniq(uses.flatMap(({ gates }) => gates)).flatMap((name) =>
    minors.flatMap((minor) => {
      const [gate, target] = [index.gate('kubernetes', name)!, index.target(minor)];
      const on = stateAt(gate, target)?.default;
      const other = index.patchesOf(minor).findLast((patch) => stateAt(gate, patch)?.default === !on);
      return typeof on === 'boolean' && other
        ? `${minor} is judged as ${target.observed}. In ${other.version}, ${name} is ${on ? 'off' : 'on'} by default.`
        : [];
    }),
  );
}

export function clusterCaveats(cluster: Cluster | null | undefined, uses: Use[]): string[] {
  const inDoubt = ({ turnOn }: Use) => Object.values(turnOn).some(({ apiVersions }) => apiVersions.length > 0);
  return cluster && !cluster.apiVersions && uses.some(inDoubt)
    ? ['The cluster is taken to serve only the default API versions. `kubectl api-versions` shows if it serves more.']
    : [];
}
