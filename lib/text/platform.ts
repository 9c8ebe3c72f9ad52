import { compact, uniq, uniqBy } from 'es-toolkit';
import {
  PLATFORM_NAMES,
  sourceUrl,
  type DifferenceRow,
  type Platform,
  type PlatformRow,
} from '@/lib/lifecycle/platform';
import { differenceOn, permissionOn, policyOn } from '@/lib/lifecycle/platform-rules';
import { minorsOn, platformLabel } from '@/lib/lifecycle/platform-version';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import { capitalised, listed, onOff } from './wording';

/** A sentence about a platform, with the row that it rests on. */
export interface Cited {
  text: string;
  source: { url: string; date: string } | null;
}

const cited = (text: string, row: PlatformRow | null): Cited => ({
  text,
  source: row && {
    url: sourceUrl(row),
    date: `${row.sourceDate ? `as of ${row.sourceDate}` : `recorded ${row.recorded}`}${row.fromACopy ? ', from a copy' : ''}`,
  },
});

/** For a terminal: the sentence, then its source and date. */
export const citedText = ({ text, source }: Cited): string =>
  source ? `${text} Source: ${source.url} (${source.date})` : text;

/** "EKS 1.31 has VolumeAttributesClass on by default. The 1.31 notes say…" */
export function describeDifference(
  rows: PlatformRow[],
  platform: Platform,
  version: string,
  row: DifferenceRow,
): Cited {
  const { default: on, component, when } = row.value;
  const fact =
    row.kind === 'api'
      ? `${on ? 'serves' : 'does not serve'} ${row.name}`
      : `has ${row.name} ${onOff(on)}${component ? ` in ${component}` : ''}`;
  const subject = capitalised(platformLabel(rows, { platform, version: minorOf(version) }));
  return cited(compact([`${subject} ${fact} by default${when ? ` (${when})` : ''}.`, row.says]).join(' '), row);
}

/** For the gates and API versions that have no row, or no `other` than those that were just told. */
export function describeAssumption(rows: PlatformRow[], platform: Platform, names: string[], other = false): Cited {
  const policy = policyOn(rows, platform, 'defaults');
  const warning = policy?.value.answer === 'may-differ' ? policy : null;
  const of = names.length > 0 ? ` for ${listed(names)}` : '';
  const text = `No ${other ? 'other ' : ''}difference is known on ${PLATFORM_NAMES[platform]}${of}, so upstream's default is assumed.`;
  return cited(compact([text, warning?.says]).join(' '), warning);
}

/** Null where the platform is known to offer the release, or takes every one. */
export function describeUnlisted(rows: PlatformRow[], platform: Platform, version: string): string | null {
  const minors = minorsOn(rows, platform);
  if (minors.length === 0 || minors.includes(minorOf(version))) return null;
  const side = compareVersions(minorOf(version), minors[0]!) < 0 ? `begin at ${minors[0]}` : `end at ${minors.at(-1)}`;
  return `Our records of ${PLATFORM_NAMES[platform]} ${side}, so it may not offer Kubernetes ${minorOf(version)}.`;
}

/** "Wait for EKS 1.35." `release` is the first later one on which it works there by default, if any does. */
export function describeWait(rows: PlatformRow[], platform: Platform, release: string | null): string {
  if (!release) return 'No later release has it by default yet.';
  return describeUnlisted(rows, platform, release)
    ? `Wait until ${PLATFORM_NAMES[platform]} offers Kubernetes ${release}.`
    : `Wait for ${platformLabel(rows, { platform, version: release })}.`;
}

interface Wanted {
  gates: string[];
  apiVersions: string[];
  /** Those that read the gates. Empty where they are not known. */
  components: string[];
  /** Those that are wanted of the API versions, where only some are. */
  kinds?: string[];
}

interface PlatformWay {
  /** Whether a customer can do it and keep a supported cluster. If not, name the release to wait for, and no flag. */
  open: boolean;
  /** The customer passes upstream's own flags. */
  byFlags?: boolean;
  sentences: Cited[];
}

/** A resource is its kind's plural, which may change the last letter. */
const offers = (row: DifferenceRow | null, kinds: string[] = []): boolean =>
  Boolean(row?.value.userCanEnable) &&
  kinds.every((kind) => row!.value.resources?.some((one) => one.startsWith(kind.toLowerCase().slice(0, -1))) ?? true);

function optInWay(name: string, rows: DifferenceRow[]): PlatformWay {
  const sentences = rows.map((row) => cited(`${name} lets you switch on ${row.name} for a cluster. ${row.says}`, row));
  return { open: true, sentences };
}

/** The platform's own way to turn gates and API versions on, or why there is none. */
export function wayOn(rows: PlatformRow[], platform: Platform, version: string, wanted: Wanted): PlatformWay {
  const name = capitalised(PLATFORM_NAMES[platform]);
  const rowOf = (one: string) => differenceOn(rows, platform, version, one);
  const optIns = wanted.apiVersions.map(rowOf);
  if (optIns.length > 0 && optIns.every((row) => offers(row, wanted.kinds))) return optInWay(name, compact(optIns));

  const readers = wanted.components.length > 0 ? wanted.components : ['kube-apiserver', 'kubelet'];
  const components = uniq([...(wanted.apiVersions.length > 0 ? ['kube-apiserver'] : []), ...readers]).sort();
  const permissions = components.map((component) => ({ component, ...permissionOn(rows, platform, component) }));
  const all = listed([...wanted.gates, ...wanted.apiVersions]);
  const barred = permissions.find(({ answer }) => answer === 'no' || answer === 'with-a-cost');
  if (!barred) {
    const sentences = uniqBy(permissions, ({ row }) => row).map(({ row, component }) =>
      cited(row?.says ?? `We have no record of how ${name} sets the gates of ${component}.`, row),
    );
    return { open: true, byFlags: true, sentences: [cited(`${name} lets you turn on ${all}.`, null), ...sentences] };
  }
  if (barred.answer === 'no') {
    return { open: false, sentences: [cited(`${name} does not let you turn on ${all}.`, barred.row)] };
  }
  const featureSets = policyOn(rows, platform, 'feature-sets');
  const inSet = (set: 'techPreview' | 'devPreview') =>
    wanted.gates.length > 0 && wanted.gates.every((gate) => rowOf(gate)?.value[set]);
  const set = inSet('techPreview') ? 'TechPreviewNoUpgrade' : inSet('devPreview') ? 'DevPreviewNoUpgrade' : null;
  const sentence =
    featureSets && set
      ? cited(`The ${set} feature set turns on ${all}, but it is permanent and blocks upgrades.`, featureSets)
      : cited(`${name} has no way to turn on ${all} in an ordinary cluster. ${barred.row!.says}`, barred.row);
  return { open: false, sentences: [sentence] };
}
