import type { Input } from '@/lib/input/model';
import { listed } from '@/lib/text/wording';
import { ClusterError, connect, Refusal, type Get, type KubectlOptions } from './kubectl';
import { getJson, list, nameOf, SYSTEM_NAMESPACE, type ClusterObject } from './objects';
import { Parts } from './parts';
import { readWorkloads, SYSTEM_PODS } from './workloads';

export interface Cluster {
  /** Each is named after its object. */
  inputs: Input[];
  /** The API server's, as it prints it: `v1.31.4-eks-0a1b2c3`. */
  version: string;
  nodes: { name: string; version: string }[];
  /** A sentence for each part that the server refused. */
  refused: string[];
  /** One of those was a fault of the server's, not a matter of permission. */
  failed: boolean;
  /** A sentence for each part that no account could read here. */
  hidden: string[];
}

const CONTROL_PLANE = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler'];
const WANTED_METRIC =
  /^(kubernetes_feature_enabled|kubernetes_build_info|version_info|apiserver_requested_deprecated_apis)\{.*\n/gm;

/** One line that tells the check whose metrics these are. */
const SIGNATURE = /^apiserver_request_total\{.*\n/m;

async function readVersion(get: Get): Promise<string> {
  const answer = await getJson<{ gitVersion?: unknown } | null>(get, '/version').catch((error: unknown) => {
    throw error instanceof Refusal ? new ClusterError(`The cluster answered /version with ${error.reason}.`) : error;
  });
  if (typeof answer?.gitVersion === 'string') return answer.gitVersion;
  throw new ClusterError('What kubectl reached is no Kubernetes API server: /version names no version.');
}

async function readNodes(get: Get, parts: Parts): Promise<Cluster['nodes']> {
  const nodes: Cluster['nodes'] = [];
  await parts.read("The nodes' versions", async () => {
    for await (const { metadata, status } of list(get, '/api/v1/nodes')) {
      const version = status?.nodeInfo?.kubeletVersion;
      if (version) nodes.push({ name: metadata.name, version });
    }
  });
  return nodes;
}

/** By name, so that no other ConfigMap is read. kubeadm put the release in the kubelet's until 1.23. */
async function readConfigMaps(get: Get, parts: Parts, version: string): Promise<Input[]> {
  const minor = Number(/^v?1\.(\d+)/.exec(version)?.[1]);
  const names = [
    'kubeadm-config',
    `kubelet-config${minor < 24 ? `-1.${minor}` : ''}`,
    'kube-proxy',
    'kube-proxy-config',
  ];
  const found = names.map(async (name) => {
    const file = nameOf('ConfigMap', { namespace: SYSTEM_NAMESPACE, name });
    const inputs: Input[] = [];
    await parts.read(`The settings in ${file}`, async () => {
      const path = `/api/v1/namespaces/${SYSTEM_NAMESPACE}/configmaps/${name}`;
      const map = await getJson<ClusterObject>(get, path).catch((error: unknown) => {
        if (error instanceof Refusal && error.reason === 'NotFound') return null;
        throw error;
      });
      // kube-proxy's holds a kubeconfig too.
      const configs = Object.values(map?.data ?? {}).filter((text) => /\bkind"?: *"?\w+Configuration\b/.test(text));
      if (configs.length > 0) inputs.push({ file, text: configs.join('\n---\n'), running: true });
    });
    return inputs;
  });
  return (await Promise.all(found)).flat();
}

async function readMetrics(get: Get, parts: Parts): Promise<Input[]> {
  const inputs: Input[] = [];
  await parts.read("The API server's gates, and the deprecated APIs that clients request (/metrics)", async () => {
    const all = await get('/metrics');
    const text = [...(all.match(WANTED_METRIC) ?? []), ...(all.match(SIGNATURE) ?? [])].join('');
    if (text) inputs.push({ file: '/metrics', text, running: true });
  });
  return inputs;
}

/** What no permission would show. */
function hiddenParts(components: Set<string>, inputs: Input[], parts: Parts): string[] {
  const unseen = parts.refused.has(SYSTEM_PODS) ? [] : CONTROL_PLANE.filter((name) => !components.has(name));
  const metrics = inputs.find(({ file }) => file === '/metrics');
  return [
    unseen.length > 0 && `The flags of ${listed(unseen)}: no Pod shows them, as where the control plane is managed.`,
    CONTROL_PLANE.some((name) => components.has(name)) &&
      "The files that the control plane's flags name, such as the scheduler's config: only their nodes hold them.",
    "Each kubelet's flags and its own config file: only its node holds them. Check a copy as a file.",
    'Objects other than workloads and PersistentVolumes, such as custom resources. Check their manifests as files.',
    metrics &&
      !metrics.text.includes('kubernetes_feature_enabled') &&
      "The API server's gates in /metrics: it reports them from 1.26 on.",
  ].filter((sentence) => typeof sentence === 'string');
}

/** Reads the cluster that the user's kubectl points at. Throws a `ClusterError`. */
export async function readCluster(options: Pick<KubectlOptions, 'context' | 'timeoutMs'> = {}): Promise<Cluster> {
  const requests = new AbortController();
  try {
    const get = await connect({ ...options, signal: requests.signal });
    // Alone, so that a login is asked for once.
    const version = await readVersion(get);
    const parts = new Parts();
    const [nodes, configMaps, metrics] = await Promise.all([
      readNodes(get, parts),
      readConfigMaps(get, parts, version),
      readMetrics(get, parts),
    ]);
    const workloads = await readWorkloads(get, parts);
    const inputs = [...configMaps, ...metrics, ...workloads.inputs];
    if (inputs.length === 0 && parts.refused.size > 0 && !parts.failed)
      throw new ClusterError('Your account may read nothing that the check needs. docs/live.md gives the role.');
    const refused = [...parts.refused.values()].sort();
    const hidden = hiddenParts(workloads.components, inputs, parts);
    return { inputs, version, nodes, refused, failed: parts.failed, hidden };
  } finally {
    requests.abort();
  }
}
