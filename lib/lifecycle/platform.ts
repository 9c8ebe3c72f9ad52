export const PLATFORMS = [
  'eks',
  'gke',
  'aks',
  'openshift',
  'openshift-managed',
  'talos',
  'k3s',
  'rke2',
  'k0s',
] as const;
export type Platform = (typeof PLATFORMS)[number];

export const PLATFORM_NAMES: Record<Platform, string> = {
  eks: 'EKS',
  gke: 'GKE',
  aks: 'AKS',
  openshift: 'OpenShift',
  'openshift-managed': 'managed OpenShift',
  talos: 'Talos',
  k3s: 'K3s',
  rke2: 'RKE2',
  k0s: 'k0s',
};

/** Those whose own version numbers are not Kubernetes'. */
const NUMBERED_APART: Platform[] = ['openshift', 'openshift-managed', 'talos'];

/** What stands before a version in a sentence: "EKS", "OpenShift", "Talos with Kubernetes". */
export const nameBefore = (platform: Platform, number: string): string =>
  `${PLATFORM_NAMES[platform]}${NUMBERED_APART.includes(platform) && number.startsWith('1.') ? ' with Kubernetes' : ''}`;

interface Sourced {
  platform: Platform;
  /** The fact in our words. */
  says?: string;
  /** An address, or `owner/repository/path@commit` on GitHub. */
  source: string;
  /** The day of that commit. */
  sourceDate?: string;
  /** Where the source has no known date: the day that the row entered the catalog. */
  recorded?: string;
  /** The page was read from someone else's copy. */
  fromACopy?: boolean;
}

/** The Kubernetes minors that one of the platform's own versions runs. */
export interface VersionMapRow extends Sourced {
  kind: 'version-map';
  releases: string[];
  value: { platformVersion: string; released?: string; supportEnds?: string; extendedEnds?: string | null };
}

export interface PolicyRow extends Sourced {
  kind: 'policy';
  value: { topic: string; answer: string };
}

/** A gate or an API version that the platform sets itself. */
export interface DifferenceRow extends Sourced {
  kind: 'gate' | 'api';
  name: string;
  /** Left out where it holds in every release. */
  releases?: string[];
  value: {
    default: boolean;
    /** The one component that it is known for. */
    component?: string;
    /** It holds only there: "nodeadm nodes". */
    when?: string;
    /** OpenShift's TechPreviewNoUpgrade and DevPreviewNoUpgrade feature sets turn it on. */
    techPreview?: boolean;
    devPreview?: boolean;
    /** The customer can switch these resources of the API version on. */
    userCanEnable?: boolean;
    resources?: string[];
    /** The source names the first release and no last one. */
    firstReleaseOnly?: boolean;
  };
}

export type PlatformRow = VersionMapRow | PolicyRow | DifferenceRow;

/** A platform that is another with rules of its own on top. */
const BUILT_ON: Partial<Record<Platform, Platform>> = { 'openshift-managed': 'openshift' };

/** A platform's rows, its own before those that it inherits. */
export const rowsOf = (rows: PlatformRow[], platform: Platform): PlatformRow[] =>
  [platform, BUILT_ON[platform]].flatMap((one) => rows.filter((row) => row.platform === one));

export const sourceUrl = ({ source }: Sourced): string =>
  source.replace(/^([\w.-]+\/[\w.-]+)\/(.+)@([\da-f]{40})$/, 'https://github.com/$1/blob/$3/$2');
