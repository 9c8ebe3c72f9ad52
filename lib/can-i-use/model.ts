import type { CheckRules } from '@/lib/rules/facts';
import type { Unjudged } from '@/lib/input/objects';
import type { CelFeature } from '@/lib/lifecycle/cel';
import type { FieldData, NodePart, Outcome } from '@/lib/lifecycle/fields';
import type { Platform } from '@/lib/lifecycle/platform';
import type { PlatformVersion } from '@/lib/lifecycle/platform-version';
import type { Notice } from '@/lib/text/places';
import type { Cited } from '@/lib/text/platform';
import type { Chart } from './chart';

/** All that can-i-use knows about Kubernetes, as plain JSON. */
export interface FieldRules extends CheckRules {
  api: FieldData;
  cel: CelFeature[];
}

/** A real cluster's settings, which stand in for the defaults in every release that is asked about. */
export interface Cluster {
  /** A gate that is not named has its default. */
  gates: Record<string, boolean>;
  /** Those that it serves beyond the default ones, where that is known. */
  apiVersions?: string[];
}

export interface Question {
  /** Minors, full versions or a platform's (`eks:1.33`), oldest first. They are the keys of every `outcomes`. */
  on: string[];
  /** For those that name none. */
  platform?: Platform | null;
  cluster?: Cluster | null;
}

/** What a cluster's owner must turn on. */
export interface TurnOn {
  /** With the gates that they require. */
  gates: string[];
  /** For `--runtime-config`. */
  apiVersions: string[];
}

/** A field, value or API version in a manifest that needs a gate, or that some release lacks. */
export interface Use {
  file: string;
  line: number;
  apiVersion: string;
  kind: string;
  /** Null for an object with no name. */
  name: string | null;
  /** `spec.template.spec.initContainers[0].restartPolicy`; `apiVersion` for the kind or API version itself. */
  path: string;
  /** For a sentence: `hostUsers`, `trafficDistribution: PreferSameNode`, `resource.k8s.io/v1 ResourceClaim`. */
  label: string;
  /** Every gate that it needs in some release. Empty where only its age matters. */
  gates: string[];
  /** The first release from which it always works by default, whatever `cluster` says; or null. */
  worksFrom: string | null;
  outcomes: Record<string, Outcome>;
  /** The releases in which the outcome is `works`, but what is stored takes no effect. */
  ineffective: string[];
  /** Those of `ineffective` in which what is made from it is refused. */
  refusedLater: string[];
  /** Where it fails on a platform: the later minor from which it works there by default, if there is one. */
  waitFor: Record<string, string>;
  /** Only for the releases in which it fails and settings would mend that. */
  turnOn: Record<string, TurnOn>;
  /** What must support it besides the control plane. */
  alsoNeeds: NodePart[];
  /** The same in words, for the releases that were asked about: "a kubelet of 1.33 or later". */
  nodeNeeds: string[];
  /** A sentence on what to use in its place. */
  instead: string | null;
  /** It is in a template or a patch inside a custom resource, and is judged as what that becomes. */
  embedded: boolean;
  /** Its value means the same as leaving it out, so it can be deleted. */
  isDefault: boolean;
  /** For an API version that the newest release does not serve by default: one that it does, with the same kind. */
  successor: { apiVersion: string; from: string } | null;
}

export interface NotJudged {
  file: string;
  line: number;
  kind: string | null;
  name: string | null;
  cause: Unjudged['cause'];
  /** A sentence. */
  reason: string;
}

export interface Answer {
  /** `on`, normalised. */
  releases: string[];
  /** What each of them stands for. */
  targets: Record<string, PlatformVersion>;
  /** How many objects were judged. */
  objects: number;
  /** In the order of the input. */
  uses: Use[];
  notJudged: NotJudged[];
  /** For all the judged objects; null too where none was judged. Never earlier than `judgedFrom`. */
  worksFrom: string | null;
  /** The first release of the field data, or an older one that was asked about. */
  judgedFrom: string;
  /** The same for each file, or each template that `helm template` names, with the labels of the uses that decide it. */
  files: { file: string; worksFrom: string | null; because: string[] }[];
  /** Each `Chart.yaml` in the input that has a `kubeVersion`. */
  charts: Chart[];
  /** The worst of the uses' outcomes in each release. Empty where no object was judged. */
  outcomes: Record<string, Outcome>;
  /** The uses' `ineffective` together. */
  ineffective: string[];
  /** The uses' `turnOn` together, for the releases in which some use has one. */
  turnOn: Record<string, TurnOn>;
  /** Sentences. */
  caveats: string[];
}

export interface Report extends Answer {
  /** The version of the cluster whose metrics were given. */
  clusterVersion: string | null;
  /** What to do where something fails: a few sentences for each run of releases. */
  requests: Cited[][];
  /** How the platforms differ from upstream, and what is assumed of them. */
  platforms: Cited[];
  /** Where a chart promises more than it keeps. */
  warnings: Notice[];
  /** About the reading of files. */
  notices: Notice[];
}
