import { compact, groupBy, partition, uniq } from 'es-toolkit';
import { isSetting, type FeatureNeed } from '../feature';
import { compareVersions } from '../version';
import { CLUSTER_COMPONENTS, type GateSwitch } from './gate-switch';
import { CONFIG_FILES } from '../config-files';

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
const NODE_COMPONENTS = ['kubelet', 'kube-proxy'] as const;
const NODE_CONFIGS_SINCE = '1.10';

type Flag = [name: string, value: string];

const reaches = ({ release }: GateSwitch, since: string) => compareVersions(release, since) >= 0;
const kubeadmVersion = (change: GateSwitch) => KUBEADM_VERSIONS.find(({ since }) => reaches(change, since))?.name;

const gateList = ({ gates, value }: GateSwitch) => gates.map((name) => `${name}=${value}`).join(',');
const gateMap = ({ gates, value }: GateSwitch) =>
  gates.length > 0 ? ['featureGates:', ...gates.map((name) => `  ${name}: ${value}`)] : [];
const document = (apiVersion: string, kind: string, lines: string[]) =>
  [`apiVersion: ${apiVersion}`, `kind: ${kind}`, ...lines].join('\n');

/** A component's flags, or the fields of its own config file. */
const settingsOf = ({ config }: GateSwitch, kind: 'flag' | 'field', component: string): FeatureNeed[] =>
  config.filter((need) => need.kind === kind && need.component === component && !need.file);

/** Paths as nested YAML, in which `[]` marks a list. A path shares the keys that it has in common with the one before. */
function fieldLines(fields: FeatureNeed[]): string[] {
  const paths = fields.map(({ name }) => name.split('.'));
  return paths.flatMap((keys, at) => {
    const firstOwn = keys.findIndex((key, depth) => key !== paths[at - 1]?.[depth]);
    return keys.slice(firstOwn).map((key, offset) => {
      const depth = firstOwn + offset;
      const opensItem = keys[depth - 1]?.endsWith('[]') && offset > 0;
      const indent = opensItem ? `${'  '.repeat(depth - 1)}- ` : '  '.repeat(depth);
      return `${indent}${key.replace('[]', '')}:${depth === keys.length - 1 ? ` ${fields[at]!.value}` : ''}`;
    });
  });
}

function flagsOf(change: GateSwitch, component: string): Flag[] {
  const served = component === 'kube-apiserver' ? change.apiVersions.map((version) => `${version}=true`) : [];
  return compact([
    change.components.includes(component) && ['feature-gates', gateList(change)],
    served.length > 0 && ['runtime-config', served.join(',')],
    ...settingsOf(change, 'flag', component).map(({ name, value }): Flag => [name.replace(/^--/, ''), value!]),
  ]);
}

/** Every component with something to set. */
const componentsOf = (change: GateSwitch): string[] =>
  uniq([
    ...CLUSTER_COMPONENTS,
    ...change.components,
    ...change.config.flatMap(({ component }) => component ?? []),
  ]).filter((component) => flagsOf(change, component).length + settingsOf(change, 'field', component).length > 0);

const spelled = ([name, value]: Flag): string => `--${name}=${value}`;

/** A component that needs a field gets its gates in the same file. */
const componentsWithFlags = (change: GateSwitch): string[] =>
  componentsOf(change).filter(
    (component) =>
      settingsOf(change, 'field', component).length === 0 || settingsOf(change, 'flag', component).length > 0,
  );

const flagRecipes = (change: GateSwitch): Recipe[] =>
  componentsWithFlags(change).map((component) => ({
    title: `${component} flags${component === 'kube-proxy' ? ', where it has no --config' : ''}`,
    form: 'flags',
    components: [component],
    text: flagsOf(change, component).map(spelled).join(' '),
  }));

/** The same flags for a reader: each once, with the components that take it. */
function sharedFlagRecipes(change: GateSwitch): Recipe[] {
  const components = componentsWithFlags(change);
  const takes = (component: string) => flagsOf(change, component).map(spelled);
  const takersOf = (flag: string) => components.filter((component) => takes(component).includes(flag));
  return Object.values(groupBy(uniq(components.flatMap(takes)), (flag) => takersOf(flag).join())).map((flags) => {
    const takers = takersOf(flags[0]!);
    return {
      title: `Flags for ${takers.join(', ')}${takers.includes('kube-proxy') ? ' (where kube-proxy has no --config)' : ''}`,
      form: 'flags',
      components: takers,
      text: flags.join('\n'),
    };
  });
}

const nodeConfigRecipes = (change: GateSwitch): Recipe[] =>
  NODE_COMPONENTS.flatMap((component) => {
    const { apiVersion, kind } = CONFIG_FILES[component];
    const lines = [
      ...(change.components.includes(component) ? gateMap(change) : []),
      ...fieldLines(settingsOf(change, 'field', component)),
    ];
    if (lines.length === 0 || !reaches(change, NODE_CONFIGS_SINCE)) return [];
    return { title: kind, form: 'config' as const, components: [component], text: document(apiVersion, kind, lines) };
  });

/** What to add to a file that has more in it than a recipe can know. */
const fragmentRecipes = ({ config }: GateSwitch): Recipe[] =>
  Object.entries(
    groupBy(
      config.filter(({ file }) => file),
      ({ file }) => file!,
    ),
  ).map(([file, fields]) => ({
    title: `Part of the ${file}`,
    form: 'config',
    components: [fields[0]!.component!],
    text: fieldLines(fields).join('\n'),
  }));

const clusterConfiguration = (version: string, lines: string[]) =>
  document(`kubeadm.k8s.io/${version}`, 'ClusterConfiguration', lines);

function kubeadmRecipe(change: GateSwitch, version: string, components: string[]): Recipe {
  // v1beta4 turned extraArgs from a map into a list.
  const extraArg = ([name, value]: Flag) =>
    reaches(change, '1.31') ? [`    - name: ${name}`, `      value: ${value}`] : [`    ${name}: ${value}`];
  const sections = [...KUBEADM_SECTIONS]
    .filter(([component]) => components.includes(component))
    .flatMap(([component, section]) => [
      `${section}:`,
      '  extraArgs:',
      ...flagsOf(change, component).flatMap(extraArg),
    ]);
  // kubeadm refuses a file without a document of its own, so that one stays even when it is empty.
  const documents = [clusterConfiguration(version, sections), ...nodeConfigRecipes(change).map(({ text }) => text)];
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

/** An installer's recipe is given only where it can hold the whole change. */
function installerRecipes(change: GateSwitch): Recipe[] {
  const version = kubeadmVersion(change);
  const installed = componentsOf(change).filter((component) => CLUSTER_COMPONENTS.includes(component));
  const settings = change.config.filter(isSetting);
  // A flag of the feature's own may name a file to mount, or clash with one that the installer sets.
  if (!version || installed.length === 0 || settings.some(({ kind, file }) => kind === 'flag' || file)) return [];
  // kind hands its gates to every component.
  const kind = change.refusedBy.length + settings.length === 0 ? [kindRecipe(change)] : [];
  return [kubeadmRecipe(change, version, installed), ...kind];
}

function kubeadmOwnRecipes(change: GateSwitch): Recipe[] {
  const [version, { components }] = [kubeadmVersion(change), change];
  return compact([
    { title: 'kubeadm flags', form: 'flags', components, text: `kubeadm init --feature-gates=${gateList(change)}` },
    version && { title: 'kubeadm', form: 'kubeadm', components, text: clusterConfiguration(version, gateMap(change)) },
  ]);
}

function recipesWith(flags: (change: GateSwitch) => Recipe[], change: GateSwitch): Recipe[] {
  if (change.scope === 'kubernetes')
    return [...flags(change), ...nodeConfigRecipes(change), ...fragmentRecipes(change), ...installerRecipes(change)];
  if (change.scope === 'kubeadm') return kubeadmOwnRecipes(change);
  const { components } = change;
  return [{ title: 'Environment', form: 'environment', components, text: `export ${gateList(change)}` }];
}

/** A platform is not set up by kubeadm or kind. */
const fitting = (recipes: Recipe[], onPlatform: boolean): Recipe[] =>
  recipes.filter(({ form }) => !onPlatform || (form !== 'kubeadm' && form !== 'kind'));

/** The ways to make the change, each in the config versions of its release. Each component has its own flags. */
export const recipesOf = (change: GateSwitch, onPlatform = false): Recipe[] =>
  fitting(recipesWith(flagRecipes, change), onPlatform);

/** The same for people, who need no flag twice: `main` is one whole way, and each of `others` can stand in for some of it. */
export function briefRecipesOf(change: GateSwitch, onPlatform = false): { main: Recipe[]; others: Recipe[] } {
  const recipes = fitting(recipesWith(sharedFlagRecipes, change), onPlatform);
  const holdsSettings = ({ components }: Recipe) =>
    change.config.some(({ kind, component }) => kind === 'field' && components.includes(component!));
  const [main, others] = partition(recipes, (recipe) =>
    recipe.form === 'config' ? holdsSettings(recipe) : recipe.form === 'flags' || recipe.form === 'environment',
  );
  return { main, others };
}
