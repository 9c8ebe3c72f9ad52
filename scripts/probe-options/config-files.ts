import { readFileSync } from 'node:fs';
import { unexpected, type Binaries } from './binaries';
import type { Sighting } from './record';

/** Oldest first. */
const VERSIONS = ['v1alpha1', 'v1alpha2', 'v1alpha3', 'v1beta1', 'v1beta2', 'v1beta3', 'v1beta4', 'v1beta5', 'v1'];
const NOT_READ =
  /no kind .* is registered|old API spec|experimental API spec|no InitConfiguration or Cluster|unknown conversion|not suitable for converting/;
const SCHEDULER_GROUP = 'kubescheduler.config.k8s.io';

const schedulerFlags = (binaries: Binaries, config: object) => [
  `--config=${binaries.write('config.yaml', { kind: 'KubeSchedulerConfiguration', ...config })}`,
  `--master=http://127.0.0.1:${binaries.port + 1}`,
  '--secure-port=0',
];

const nodeConfig = (kind: string) => (binaries: Binaries, apiVersion: string) => [
  `--config=${binaries.write('config.yaml', { apiVersion, kind, oomScoreAdj: 5000 })}`,
];

/** For each component: how to make it read a file and stop, and what it says when it has read it. */
const READERS = {
  kubelet: { group: 'kubelet.config.k8s.io', args: nodeConfig('KubeletConfiguration'), read: /5000/ },
  'kube-proxy': { group: 'kubeproxy.config.k8s.io', args: nodeConfig('KubeProxyConfiguration'), read: /5000/ },
  'kube-scheduler': {
    group: SCHEDULER_GROUP,
    args: (binaries: Binaries, apiVersion: string) =>
      schedulerFlags(binaries, { apiVersion, percentageOfNodesToScore: 5000 }),
    read: /5000/,
  },
  kubeadm: {
    group: 'kubeadm.k8s.io',
    args: (binaries: Binaries, apiVersion: string) => {
      const init = { localAPIEndpoint: { advertiseAddress: 'not-an-address' }, nodeRegistration: { criSocket: '/x' } };
      const file = binaries.write(
        'config.yaml',
        { apiVersion, kind: 'InitConfiguration', ...init },
        { apiVersion, kind: 'ClusterConfiguration', kubernetesVersion: `v${binaries.version}` },
      );
      return ['config', 'images', 'list', `--config=${file}`];
    },
    read: /not-an-address/,
  },
};

export function probeConfigVersions(binaries: Binaries): Sighting[] {
  return (Object.keys(READERS) as (keyof typeof READERS)[]).flatMap((component) => {
    const { group, args, read } = READERS[component];
    return VERSIONS.flatMap((version): Sighting[] => {
      const name = `${group}/${version}`;
      const { output } = binaries.run(component, args(binaries, name));
      if (NOT_READ.test(output)) return [];
      if (!read.test(output)) throw unexpected(name, output);
      const deprecated = /deprecated API spec|KubeSchedulerConfiguration \S+ is deprecated/.test(output);
      return [{ component, kind: 'config-version', name, deprecation: deprecated ? 'deprecated' : undefined }];
    });
  });
}

/** Always enabled last, so that the scheduler gives up while it builds its profile. */
const NO_PLUGIN = 'NoSuchPlugin';

function hasPlugin(binaries: Binaries, apiVersion: string, name: string): boolean {
  const plugins = { permit: { enabled: [{ name }, { name: NO_PLUGIN }] } };
  const config = apiVersion.endsWith('v1alpha1') ? { plugins } : { profiles: [{ plugins }] };
  const { output } = binaries.run('kube-scheduler', schedulerFlags(binaries, { apiVersion, ...config }));
  if (new RegExp(`"${name}\\\\?"(?: does not exist|: was (?:invalid|removed))`).test(output)) return false;
  // It may stop sooner, over arguments that only a plugin which it has can lack.
  if (!new RegExp(`${name}|${NO_PLUGIN}|\\.args\\.`).test(output)) throw unexpected(`the plugin ${name}`, output);
  return true;
}

/** The default profile's plugins, and those of `known` that the most lenient of `configVersions` takes. */
export function probeSchedulerPlugins(binaries: Binaries, configVersions: Sighting[], known: string[]): Sighting[] {
  const apiVersion = configVersions.find(({ name }) => name.startsWith(SCHEDULER_GROUP))!.name;
  const written = binaries.write('written.yaml');
  binaries.run('kube-scheduler', [...schedulerFlags(binaries, { apiVersion }), `--write-config-to=${written}`]);
  const defaults: string[] = readFileSync(written, 'utf8').match(/(?<=name: )[A-Z]\w+/g) ?? [];
  return [...new Set([...defaults, ...known])]
    .filter((name) => defaults.includes(name) || hasPlugin(binaries, apiVersion, name))
    .map((name) => ({ component: 'kube-scheduler', kind: 'scheduler-plugin', name }));
}
