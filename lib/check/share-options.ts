import { CONFIG_FILES } from '@/lib/lifecycle/config-files';
import { OPTION_COMPONENTS, type OptionKind } from '@/lib/lifecycle/options';
import type { OptionFinding } from './model';

const NAME = /^[A-Za-z][\w./=-]{0,99}$/;

/** The kind of config file that has a component's versions and values. */
const CONFIGS: Record<string, { apiVersion: string; kind: string }> = {
  ...CONFIG_FILES,
  'kube-apiserver': { apiVersion: 'apiserver.config.k8s.io/v1', kind: 'EncryptionConfiguration' },
  'kube-controller-manager': {
    apiVersion: 'kubecontrollermanager.config.k8s.io/v1alpha1',
    kind: 'KubeControllerManagerConfiguration',
  },
  kubeadm: { apiVersion: 'kubeadm.k8s.io/v1beta4', kind: 'ClusterConfiguration' },
};

/** `kubelet;flag;cloud-config`. A name that no release has is the user's own text, so a stand-in takes its place. */
export function optionParam({ component, kind, name, code, link }: OptionFinding): string {
  const standIn = kind === 'config-version' || kind === 'api-version' ? 'mistyped.k8s.io/v1' : 'mistyped';
  const isBadValue = code === 'option-unknown' && link !== null;
  return [component, kind, link ? name : standIn].join(';') + (isBadValue ? '=invalid' : '');
}

function configOf(component: string, lines: string[], version?: string): string {
  const { apiVersion: newest, kind } = CONFIGS[component]!;
  const apiVersion = version?.replace(/^mistyped.*/, `${newest.split('/')[0]}/v0`);
  return [
    'cat > config.yaml <<EOF',
    ...(apiVersion ? [`apiVersion: ${apiVersion}`] : []),
    `kind: ${kind}`,
    ...lines,
    'EOF',
  ].join('\n');
}

function valueLines(name: string): string[] {
  const [path = '', value] = name.split('=');
  return path
    .split('.')
    .map((key, depth, { length }) => `${'  '.repeat(depth)}${key}:${depth === length - 1 ? ` ${value}` : ''}`);
}

const SCRIPTS: Record<OptionKind, (component: string, name: string) => string> = {
  flag: (component, name) => `${component} --${name}`,
  'flag-value': (component, name) => `${component} --${name}`,
  'admission-plugin': (component, name) => `${component} --enable-admission-plugins=${name}`,
  'api-version': (component, name) => `${component} --runtime-config=${name.includes('=') ? name : `${name}=true`}`,
  'scheduler-plugin': (component, name) =>
    configOf(component, [`profiles: [{plugins: {filter: {enabled: [{name: ${name}}]}}}]`]),
  'config-version': (component, name) => configOf(component, [], name),
  // The API server's files are known by their group, and the others' by their kind.
  'config-value': (component, name) =>
    configOf(component, valueLines(name), component === 'kube-apiserver' ? CONFIGS[component]!.apiVersion : undefined),
};

/** The least config that has the option again. */
export function optionScript(param: string): string[] {
  const [component = '', kind = '', name = ''] = param.split(';');
  const isSound = OPTION_COMPONENTS.some((one) => one === component) && Object.hasOwn(SCRIPTS, kind) && NAME.test(name);
  return isSound ? [SCRIPTS[kind as OptionKind](component, name)] : [];
}
