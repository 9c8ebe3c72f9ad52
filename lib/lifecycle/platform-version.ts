import { uniq } from 'es-toolkit';
import {
  nameBefore,
  PLATFORM_NAMES,
  PLATFORMS,
  rowsOf,
  type Platform,
  type PlatformRow,
  type VersionMapRow,
} from './platform';
import { compareVersions, minorOf, parseVersion } from './version';

/** A Kubernetes version, upstream's or as a platform ships it. */
export interface PlatformVersion {
  platform: Platform | null;
  /** Kubernetes' own: `1.32` for `openshift:4.19`. */
  version: string;
}

const OTHER_NAMES = new Map<string, Platform>([
  ['ocp', 'openshift'],
  ['rosa', 'openshift-managed'],
  ['osd', 'openshift-managed'],
]);

// AKS, OpenShift and Talos report a plain upstream version.
const SUFFIX = /[-+](eks|gke|k3s|rke2|k0s)(?![a-qs-z])/i;

const versionMaps = (rows: PlatformRow[], platform: Platform): VersionMapRow[] =>
  rowsOf(rows, platform).filter((row) => row.kind === 'version-map');

/** The minors that the platform is known to offer, oldest first. Empty for one that follows upstream's numbers. */
export const minorsOn = (rows: PlatformRow[], platform: Platform): string[] =>
  uniq(versionMaps(rows, platform).flatMap(({ releases }) => releases)).sort(compareVersions);

/** The platform's own number for a minor, where it has just one: `4.19` for OpenShift's 1.32. */
function ownNumber(rows: PlatformRow[], platform: Platform, version: string): string | null {
  const minor = minorOf(version);
  const own = versionMaps(rows, platform).find(({ releases }) => releases.length === 1 && releases[0] === minor);
  return own && own.value.platformVersion !== minor ? own.value.platformVersion : null;
}

/** As it is typed: `1.33`, `eks:1.33`, `openshift:4.19`. */
export const platformKey = (rows: PlatformRow[], { platform, version }: PlatformVersion): string =>
  platform ? `${platform}:${ownNumber(rows, platform, version) ?? version}` : version;

/** For a sentence: "1.33", "EKS 1.33", "OpenShift 4.19", "Talos with Kubernetes 1.33". */
export function platformLabel(rows: PlatformRow[], { platform, version }: PlatformVersion): string {
  if (!platform) return version;
  const number = ownNumber(rows, platform, version) ?? version;
  return `${nameBefore(platform, number)} ${number}`;
}

function versionOn(rows: PlatformRow[], platform: Platform, version: string): PlatformVersion | { error: string } {
  const maps = versionMaps(rows, platform);
  const name = PLATFORM_NAMES[platform];
  const minor = minorOf(version);
  const releases = maps.find(({ value }) => value.platformVersion === minor)?.releases;
  if (releases && releases.length > 1) {
    const [first, last] = [releases[0], releases.at(-1)];
    return { error: `${name} ${minor} runs Kubernetes ${first} to ${last}. Name yours, as in ${platform}:${last}.` };
  }
  if (releases && releases[0] !== minor) return { platform, version: releases[0]! };
  const numbers = maps.flatMap(({ releases, value }) =>
    releases.includes(value.platformVersion) ? [] : value.platformVersion,
  );
  numbers.sort(compareVersions);
  // A number nearer to the platform's own than to Kubernetes' is one of its own that has no row.
  const isOwn = numbers.length > 0 && (!minor.startsWith('1.') || compareVersions(minor, '1.20') < 0);
  if (!isOwn) return { platform, version };
  return {
    error: `The catalog has ${name} ${numbers[0]} to ${numbers.at(-1)}. For ${minor}, name its Kubernetes release, as in ${platform}:${minorsOn(rows, platform).at(-1)}.`,
  };
}

/** Reads `1.33`, `eks:1.33`, `openshift:4.19`, `v1.31.4-eks-0a1b2c3`, or all that `kubectl version` prints. */
export function parsePlatformVersion(text: string, rows: PlatformRow[]): PlatformVersion | { error: string } {
  const typed = (/Server Version:.*?(v\d[\w.+-]*)/.exec(text)?.[1] ?? text).trim();
  const [, prefix, number = typed] = /^([a-z][a-z\d-]+)\s*[: ]\s*(.+)$/i.exec(typed) ?? [];
  const name = (prefix ?? SUFFIX.exec(typed)?.[1])?.toLowerCase();
  const version = parseVersion(number);
  const platform = PLATFORMS.find((one) => one === name) ?? OTHER_NAMES.get(name ?? '');
  if (version && name && !platform) {
    return { error: `"${prefix}" is not a platform that the catalog knows. It has ${PLATFORMS.join(', ')}.` };
  }
  if (!version) return { error: `"${text}" is not a release. Write one like 1.33, 1.33.2 or eks:1.33.` };
  return platform ? versionOn(rows, platform, version) : { platform: null, version };
}
