import { compact } from 'es-toolkit';
import { compareVersions } from '../version';
import { CLUSTER_COMPONENTS, type GateSwitch } from './gate-switch';

export const RECIPE_FORMS = ['flags', 'config', 'kubeadm', 'kind', 'environment'] as const;

export interface Recipe {
  title: string;
  form: (typeof RECIPE_FORMS)[number];
  /** The components that it reaches. */
  components: string[];
  text: string;
}

/** Newest first, each with the release that brought it. */
const KUBEADM_VERSIONS = [
  { name: 'v1beta4', since: '1.31' },
  { name: 'v1beta3', since: '1.22' },
  { name: 'v1beta2', since: '1.15' },
  { name: 'v1beta1', since: '1.13' },
];
const KUBEADM_SECTIONS = new Map([
  ['kube-apiserver', 'apiServer'],
  ['kube-controller-manager', 'controllerManager'],
  ['kube-scheduler', 'scheduler'],
]);
const NODE_CONFIGS = [
  { component: 'kubelet', apiVersion: 'kubelet.config.k8s.io/v1beta1', kind: 'KubeletConfiguration' },
  { component: 'kube-proxy', apiVersion: 'kubeproxy.config.k8s.io/v1alpha1', kind: 'KubeProxyConfiguration' },
];
const NODE_CONFIGS_SINCE = '1.10';

const reaches = ({ release }: GateSwitch, since: string) => compareVersions(release, since) >= 0;
const kubeadmVersion = (change: GateSwitch) => KUBEADM_VERSIONS.find(({ since }) => reaches(change, since))?.name;

const gateList = ({ gates, value }: GateSwitch) => gates.map((name) => `${name}=${value}`).join(',');
const gateMap = ({ gates, value }: GateSwitch) => ['featureGates:', ...gates.map((name) => `  ${name}: ${value}`)];
const document = (apiVersion: string, kind: string, lines: string[]) =>
  [`apiVersion: ${apiVersion}`, `kind: ${kind}`, ...lines].join('\n');

function flagsOf(change: GateSwitch, component: string): [name: string, value: string][] {
  const served = component === 'kube-apiserver' ? change.apiVersions.map((version) => `${version}=true`) : [];
  return compact([['feature-gates', gateList(change)], served.length > 0 && ['runtime-config', served.join(',')]]);
}

const flagRecipes = (change: GateSwitch): Recipe[] =>
  change.components.map((component) => ({
    title: `${component} flags${component === 'kube-proxy' ? ', where it has no --config' : ''}`,
    form: 'flags',
    components: [component],
    text: flagsOf(change, component)
      .map(([name, value]) => `--${name}=${value}`)
      .join(' '),
  }));

const configRecipes = (change: GateSwitch): Recipe[] =>
  NODE_CONFIGS.filter(
    ({ component }) => change.components.includes(component) && reaches(change, NODE_CONFIGS_SINCE),
  ).map(({ component, apiVersion, kind }) => ({
    title: kind,
    form: 'config',
    components: [component],
    text: document(apiVersion, kind, gateMap(change)),
  }));

const clusterConfiguration = (version: string, lines: string[]) =>
  document(`kubeadm.k8s.io/${version}`, 'ClusterConfiguration', lines);

function kubeadmRecipe(change: GateSwitch, version: string, components: string[]): Recipe {
  // v1beta4 turned extraArgs from a map into a list.
  const extraArg = ([name, value]: [string, string]) =>
    reaches(change, '1.31') ? [`    - name: ${name}`, `      value: ${value}`] : [`    ${name}: ${value}`];
  const sections = [...KUBEADM_SECTIONS]
    .filter(([component]) => components.includes(component))
    .flatMap(([component, section]) => [
      `${section}:`,
      '  extraArgs:',
      ...flagsOf(change, component).flatMap(extraArg),
    ]);
  // kubeadm refuses a file without a document of its own, so that one stays even when it is empty.
  const documents = [clusterConfiguration(version, sections), ...configRecipes(change).map(({ text }) => text)];
  return { title: 'kubeadm', form: 'kubeadm', components, text: documents.join('\n---\n') };
}

function kindRecipe(change: GateSwitch): Recipe {
  const served = change.apiVersions.map((version) => `  ${version}: "true"`);
  const lines = [...gateMap(change), ...(served.length > 0 ? ['runtimeConfig:', ...served] : [])];
  return {
    title: `kind, with a node image of ${change.release}`,
    form: 'kind',
    components: CLUSTER_COMPONENTS,
    text: document('kind.x-k8s.io/v1alpha4', 'Cluster', lines),
  };
}

function clusterRecipes(change: GateSwitch): Recipe[] {
  const version = kubeadmVersion(change);
  const installed = change.components.filter((component) => CLUSTER_COMPONENTS.includes(component));
  const recipes = [...flagRecipes(change), ...configRecipes(change)];
  if (!version || installed.length === 0) return recipes;
  // kind hands its gates to every component.
  const kind = change.refusedBy.length === 0 ? [kindRecipe(change)] : [];
  return [...recipes, kubeadmRecipe(change, version, installed), ...kind];
}

function kubeadmOwnRecipes(change: GateSwitch): Recipe[] {
  const [version, { components }] = [kubeadmVersion(change), change];
  return compact([
    { title: 'kubeadm flags', form: 'flags', components, text: `kubeadm init --feature-gates=${gateList(change)}` },
    version && { title: 'kubeadm', form: 'kubeadm', components, text: clusterConfiguration(version, gateMap(change)) },
  ]);
}

/** The ways to make the change, each in the config versions of its release. */
export function recipesOf(change: GateSwitch): Recipe[] {
  if (change.scope === 'kubernetes') return clusterRecipes(change);
  if (change.scope === 'kubeadm') return kubeadmOwnRecipes(change);
  const { components } = change;
  return [{ title: 'Environment', form: 'environment', components, text: `export ${gateList(change)}` }];
}
