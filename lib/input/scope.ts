import { CONFIG_FILES } from '@/lib/lifecycle/config-files';
import { INSTALLERS, sectionNamed, type Installer } from './installers';
import type { Component } from './model';
import * as names from './names';
import { holdsVariable, VERSION_TEST } from './templates';
import { childrenOf, fieldOf, keyOf, memberOf, textOf, type Collection, type Node } from './tree';

/**
 * How well the receiver of a setting is known:
 * - `shown`: by a program, a kind or the installers' table. All its settings are judged, and may be edited;
 * - `named`: by a name in a key or a path, or nothing speaks against it. Its gates are judged;
 * - `guessed`: its gates are judged if most of them are Kubernetes';
 * - `other`: it is not a Kubernetes component.
 */
type Standing = 'shown' | 'named' | 'guessed' | 'other';

interface Owner {
  component: Component | null;
  standing: Standing;
  /** Why an `other` owner's gates are skipped, or why a `guessed` one's may not be Kubernetes'. */
  reason?: string;
}

/** What surrounds a value has shown, on the way down to it. The nearest thing that names an owner wins. */
export interface Scope extends Owner {
  /** From the root of the document, without indexes. */
  keys: string[];
  /** Equal for the settings of one process. */
  group: string;
  /** The name is the component's and no more, so that flags which stand under it are its own. */
  exact?: boolean;
  /** The installer whose file or command this is, and the group of that. */
  installer?: Installer;
  cluster?: string;
  /**
   * In a component's config: how many of `keys` lead to its root, whether it decodes into booleans, and whether the
   * component gets its `apiVersion` as it is written.
   */
  config?: { depth: number; group: string; typed: boolean; versioned: boolean };
  /** The object that this may be merged with in another file: its kind and name, or '' for loose values. */
  layer?: string;
  /** It changes something that is not in view. */
  patch?: boolean;
  /** Why nothing here is edited, may not take effect, or has none whatever is named further in. */
  locked?: string;
  doubt?: string;
  unused?: string;
  mention?: boolean;
  template?: boolean;
  running?: boolean;
  /** OpenShift lists its own gates and Kubernetes' together. */
  openShift?: boolean;
  /** How many strings deep this is. */
  level: number;
}

export const UNDER_GUARD = 'It stands under a test of a version, which may not hold.';
export const IN_VARIABLE = 'It is in a variable, which may be used elsewhere too.';
const MAYBE_CHART =
  'Nothing says that a Kubernetes component receives it: a chart may have a gate of its own by this name.';
const CLOUD = 'It belongs to a cloud controller manager, which its provider builds with a set of gates of its own.';

export const owned = (scope: Scope, component: Component | null, standing: Standing, reason?: string): Scope => ({
  ...scope,
  component,
  standing,
  reason,
  exact: false,
});

const named = (scope: Scope, component: Component, exact: boolean): Scope => ({
  ...owned(scope, component, 'named'),
  exact,
});

export const belongingTo = (scope: Scope, owner: string): Scope => {
  const reason = `It belongs to ${owner.slice(0, 100)}, not to a Kubernetes component.`;
  return owned(scope, null, 'other', /cloud.?controller/i.test(owner) ? CLOUD : reason);
};

export const inChart = (scope: Scope): Scope => belongingTo(scope, 'what a Helm chart installs');
export const maybeChart = (scope: Scope): Scope => owned(scope, scope.component, 'guessed', MAYBE_CHART);
export const locked = (scope: Scope, reason: string): Scope => (scope.locked ? scope : { ...scope, locked: reason });
export const apart = (scope: Scope, id: string | number): Scope => ({ ...scope, group: `${scope.group}/${id}` });

export const inInstaller = (scope: Scope, installer: Installer): Scope => ({
  ...owned(scope, null, 'named'),
  installer,
  cluster: scope.cluster ?? scope.group,
});

const PROSE_FILE = /\.(txt|mdx?|rst|adoc)$|(^|[\\/])(readme|news|history|change(s|log)|release.?notes|todo)\b[^\\/]*$/i;

/** A file for people to read may quote a whole command. */
const unlessProse = (scope: Scope, path: string): Scope =>
  PROSE_FILE.test(path) ? locked(scope, 'Its file is for people to read, and may only quote it.') : scope;

/** A file's name, or its folder's, often says whose it is. Another project's name only raises a doubt. */
export function inFile(outer: Scope, path: string): Scope {
  const scope = unlessProse(outer, path);
  const parts = path.split(/[\\/]/).slice(-3).reverse();
  const telling = parts.find((part) => names.projectIn(part) ?? names.componentIn(part)) ?? '';
  const project = names.projectIn(telling);
  const component = project ? null : names.componentIn(telling);
  if (component)
    return named(scope, component, sectionNamed(parts[0]!.replace(/\.(conf|env|args|txt)$/, '')) === component);
  const likely = project ? null : sectionNamed(parts[0]!.replace(/\.\w+$/, ''));
  if (likely) return owned(scope, likely, 'guessed');
  if (/(^|[-_.])values\b.*\.ya?ml$/.test(parts[0]!)) return maybeChart(scope);
  const doubt = `Nothing says that a Kubernetes component receives it, and its path names ${project}.`;
  return project && /\.(ya?ml|json)$/.test(path) ? owned(scope, null, 'guessed', doubt) : scope;
}

/** An operator has a `controllerManager` too, but no API server or kubelet beside it. */
const isControlPlane = (siblings: Collection | undefined, key: string): boolean =>
  childrenOf(siblings).some(
    (other) => keyOf(other) !== key && /^(kube[-_]?)?(api[-_]?server|kubelet|etcd)$|^kube[-_]api$/i.test(keyOf(other)),
  );

/** Under a name that other projects use too, such as `scheduler`. */
function underSharedName(scope: Scope, component: Component, value?: Node, siblings?: Collection): Scope {
  const [parent = '', key = ''] = ['', ...scope.keys].slice(-2);
  if (scope.installer && scope.standing !== 'other') return named(scope, component, true);
  if (names.CLUSTER_WIDE.test(`${names.subjectOf(key)} ${names.subjectOf(parent)}`))
    return named(scope, component, true);
  // What a chart deploys under that name has flags of its own.
  const isDeployed = Boolean(memberOf(value, /^(image|replicas|replicaCount|resources)$/));
  const isApiServer = /api[-_]?server/i.test(key) && scope.standing !== 'other';
  if (isApiServer || isControlPlane(siblings, key)) return named(scope, component, !isDeployed && key !== 'api');
  return scope.standing === 'other' ? scope : owned(scope, component, 'guessed', scope.reason);
}

/** Under a key of a map, a variable or a flag. */
export function underKey(around: Scope, key: string, value?: Node, siblings?: Collection): Scope {
  const outer = unlessProse(around, key);
  const keys = [...outer.keys, key];
  const subject = isInOwnConfig(outer) ? '' : names.subjectOf(key);
  if (!subject) return { ...outer, keys };
  const component = names.componentIn(subject);
  const scope = { ...apart(outer, (component && sectionNamed(subject)) ?? subject), keys, exact: false };
  const clusterWide = names.CLUSTER_WIDE.test(subject);
  const rest = subject.replace(new RegExp(`${names.CLUSTER_WIDE.source}|\\b(node|worker)\\b| `, 'g'), '');
  const shared = sectionNamed(rest) ?? (component && rest === 'controller' ? component : null);

  const project = names.projectIn(subject);
  if (project) return belongingTo(scope, project);
  if (component && shared) return named(scope, component, true);
  if (shared) return underSharedName(scope, shared, value, siblings);
  const role = component ? subject.replace(/controller( manager)?|plugin/, '') : clusterWide ? '' : subject;
  if (names.OTHER_ROLE.test(role)) return belongingTo(scope, key);
  if (component) return named(scope, component, false);
  if (subject === 'kubeadm' || (/^cluster_?configuration$/i.test(key) && outer.standing !== 'other'))
    return named(scope, 'kubeadm', false);
  if (clusterWide && (names.GATES_KEY.test(key) || /^(kubernetes|k8s)$/.test(subject)))
    return owned(scope, null, 'named');
  const staysAsItIs = outer.standing === 'other' || (outer.component && outer.component !== 'kubeadm');
  return staysAsItIs ? scope : owned(scope, null, 'guessed', outer.reason);
}

/** Whether a key or a variable, in the scope under it, holds a component's flags: `KUBELET_DNS_ARGS`, `kubelet_opts`. */
export const holdsFlags = (scope: Scope, key: string): boolean =>
  scope.component !== 'kubeadm' &&
  /[a-z_-](args|opts|options|flags)$/i.test(key) &&
  (Boolean(scope.exact) ||
    (scope.standing === 'named' && /^KUBE[A-Z_]+$/.test(key) && Boolean(names.componentIn(key))));

/** There a key's name says nothing of whose it is. kubeadm's config holds the components' too. */
const isInOwnConfig = ({ config, component, standing }: Scope): boolean =>
  Boolean(config) && standing === 'shown' && component !== 'kubeadm';

/** A slip in the group leaves its start or its end whole, and another project's group has neither. */
function headerOf({ apiVersion, kind }: { apiVersion: string; kind: string }): RegExp {
  const [start] = apiVersion.split('.');
  return new RegExp(String.raw`^${start}\.config\.k8s\.io |^(${start}(\..*)?|.*\.config\.k8s\.io|) ${kind}$`);
}

const CONFIG_GROUPS: [RegExp, Component][] = [
  ...Object.entries(CONFIG_FILES).map(([component, file]): [RegExp, Component] => [
    headerOf(file),
    component as Component,
  ]),
  [/^(apiserver\.config|apiserver)\.k8s\.io |^audit\.k8s\.io Policy$/, 'kube-apiserver'],
  [/^kubeadm\.k8s\.io |^ (Cluster|Master|Init|Join)Configuration$/, 'kubeadm'],
];
/** Objects that only carry another's config. */
const CARRIERS =
  /^(\w*List|ConfigMap|Secret|Kustomization|Component|Helm\w+|Application|MachineConfig|NodeConfig|\w*NodeClass)$/;
const WORKLOADS = /^(Pod|Deployment|DaemonSet|StatefulSet|ReplicaSet|Job|CronJob)$/;
const CHART_KEYS =
  /^(replicaCount|installCRDs|crds|nameOverride|podAnnotations|tolerations|rbac|serviceAccount|nodeSelector|webhook)$/i;
const KUBELET_KEYS =
  /^(maxPods|clusterDNS|cgroupDriver|evictionHard|failSwapOn|staticPodPath|readOnlyPort|rotateCertificates|serverTLSBootstrap|kubeReserved|systemReserved|cpuManagerPolicy|memorySwap)$/;

export const inConfig = (scope: Scope, component: Component | null, typed = false, versioned = false): Scope => ({
  ...owned(scope, component, 'shown'),
  config: { depth: scope.keys.length, group: scope.group, typed, versioned },
});

/** A static Pod's name has the node's after it. */
function byName(scope: Scope, name: string): Scope | null {
  const project = names.projectIn(name);
  const component = names.componentRun(/^(kube-[a-z]+(-manager)?|kubelet$)/.exec(name)?.[0] ?? '');
  return project ? belongingTo(scope, project) : component && named(scope, component, true);
}

function inObject(outer: Scope, map: Collection, kind: string, apiVersion: string): Scope {
  const group = apiVersion.includes('/') ? apiVersion.split('/')[0]! : '';
  const name = fieldOf(memberOf(map, /^metadata$/)?.node, /^name$/);
  const scope = { ...apart(outer, map.range.start), layer: name ? `${kind} ${name}` : undefined, config: undefined };
  const installer = INSTALLERS.find(({ groups }) => groups?.test(group));
  const configured = CONFIG_GROUPS.find(([form]) => form.test(`${group} ${kind}`))?.[1];
  // An installer that patches or embeds a config writes the version itself.
  const versioned = outer.keys.length === 0 && !outer.cluster;
  const around = configured === 'kubeadm' ? inInstaller(scope, outer.installer ?? INSTALLERS[0]!) : scope;
  if (configured) return inConfig(around, configured, true, versioned);
  if (installer && !CARRIERS.test(kind)) return inInstaller(scope, installer);
  if (WORKLOADS.test(kind)) return byName(scope, name) ?? belongingTo(scope, name || `a ${kind}`);
  if (CARRIERS.test(kind) || !apiVersion)
    return byName(scope, name) ?? (scope.component ? scope : owned(scope, null, 'guessed', scope.reason));
  if (/(Cluster|ControlPlane)(Template|Class|Config)?$/.test(kind) && !names.projectIn(group))
    return owned(scope, null, 'guessed');
  const unknown = locked(scope, `It is in a ${kind}, which may only speak of the setting.`);
  return belongingTo(unknown, `${kind} (${apiVersion})`);
}

/** Keys that show a document to be a tool's own. */
const SEALS: Record<string, string> = {
  sops: 'SOPS has signed its file, and would refuse an edit.',
  terraform_version: 'Its file is a record, and configures nothing.',
};

/** In a map, by what its own keys say of it. */
export function inMap(around: Scope, map: Collection): Scope {
  if (isInOwnConfig(around)) return around;
  const field = (key: RegExp) => fieldOf(map, key);
  const seal = childrenOf(map).find((child) => Object.hasOwn(SEALS, keyOf(child)));
  const outer = seal ? locked(around, SEALS[keyOf(seal)]!) : around;
  const condition = memberOf(map, /^(when|if)$/)?.node;
  const tests = [condition, ...childrenOf(condition).map(({ node }) => node)].map(textOf).join();
  let scope = VERSION_TEST.test(tests) ? { ...outer, doubt: UNDER_GUARD } : outer;
  if (field(/^state$/) === 'absent') return { ...scope, unused: 'The task deletes it.' };
  if (field(/^featureSet$/) || memberOf(map, /^customNoUpgrade$/)) scope = { ...scope, openShift: true };
  const [kind, apiVersion] = [field(/^kind$/), field(/^apiVersion$/)];
  if (/^[A-Z]\w*$/.test(kind) || (/^\w+$/.test(kind) && apiVersion.includes('.config.k8s.io/')))
    return inObject(scope, map, kind, apiVersion);

  const target = memberOf(map, /^target$/)?.node;
  const patched = fieldOf(target, /^name$/);
  if (patched) return byName(scope, patched) ?? belongingTo(scope, patched);
  const component = sectionNamed(field(/^component$/));
  if (component) return named(apart(scope, component), component, false);
  // cloud-init and Ansible give a file's path beside its content.
  const path = memberOf(map, /^op$/) ? '' : field(/^(path|dest)$/);
  if (path) return inFile(scope, path);
  if (scope.component && scope.standing !== 'guessed') return scope;

  const imageNode = memberOf(map, /^(image|chart)$/i)?.node;
  const image = textOf(imageNode) || fieldOf(imageNode, /^repository$/);
  const [runs, installer] = [names.componentRun(image), names.installerRun(image)];
  if (runs) return named(scope, runs, true);
  if (installer) return scope.installer ? scope : inInstaller(scope, installer);
  if (scope.installer || scope.standing === 'other') return scope;
  if (image && !holdsVariable(image)) return belongingTo(scope, names.programName(image));
  if (memberOf(map, CHART_KEYS)) return inChart(scope);
  if (scope.component || !memberOf(map, KUBELET_KEYS)) return scope;
  return scope.standing === 'named' ? inConfig(scope, 'kubelet') : named(scope, 'kubelet', false);
}
