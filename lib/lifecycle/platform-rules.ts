import { rowsOf, type DifferenceRow, type Platform, type PlatformRow, type PolicyRow } from './platform';
import { compareVersions, minorOf } from './version';

function holdsIn({ releases, value }: DifferenceRow, minor: string): boolean {
  if (!releases) return true;
  return value.firstReleaseOnly ? compareVersions(releases[0]!, minor) <= 0 : releases.includes(minor);
}

/** What a platform does itself with a gate or an API version in a release. With none, upstream's default is assumed. */
export const differencesOn = (
  rows: PlatformRow[],
  platform: Platform,
  version: string,
  name: string,
): DifferenceRow[] =>
  rowsOf(rows, platform).filter(
    (row): row is DifferenceRow => 'name' in row && row.name === name && holdsIn(row, minorOf(version)),
  );

/**
 * The row that decides whether a gate is on, or an API version served, in the components that read it.
 * A row for the kubelet alone does not turn on a gate that the API server reads too.
 */
export const differenceOn = (
  rows: PlatformRow[],
  platform: Platform,
  version: string,
  name: string,
  readers: string[] = ['kube-apiserver'],
): DifferenceRow | null =>
  differencesOn(rows, platform, version, name).find(
    ({ value: { component } }) => !component || (readers.length > 0 && readers.every((one) => one === component)),
  ) ?? null;

export const policyOn = (rows: PlatformRow[], platform: Platform, topic: string): PolicyRow | null =>
  rowsOf(rows, platform).find((row): row is PolicyRow => row.kind === 'policy' && row.value.topic === topic) ?? null;

/** Whether a customer can set a component's gates and flags. */
interface Permission {
  /** `with-a-cost`: only on a cluster that is then unsupported, or cannot be upgraded. */
  answer: 'yes' | 'no' | 'with-a-cost' | 'unknown';
  row: PolicyRow | null;
}

const ANSWERS: Record<string, Permission['answer']> = {
  yes: 'yes',
  no: 'no',
  'no-setting': 'no',
  'alpha-clusters-only': 'with-a-cost',
  'yes-unsupported': 'with-a-cost',
};

export function permissionOn(rows: PlatformRow[], platform: Platform, component = 'kube-apiserver'): Permission {
  const featureSets = policyOn(rows, platform, 'feature-sets');
  // Feature sets are the one switch for every component.
  if (featureSets?.value.answer === 'no') return { answer: 'no', row: featureSets };
  if (component === 'kube-proxy' && !featureSets) return { answer: 'unknown', row: null };
  const own = component === 'kubelet' ? policyOn(rows, platform, 'kubelet-gates') : null;
  const row = own ?? policyOn(rows, platform, 'control-plane-gates');
  return { answer: ANSWERS[row?.value.answer ?? ''] ?? 'unknown', row };
}
