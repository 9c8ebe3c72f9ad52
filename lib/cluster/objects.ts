import { ClusterError, type Get } from './kubectl';

export interface Container {
  name: string;
  command?: string[];
  args?: string[];
  env?: { name: string; value?: string }[];
}

export interface PodSpec {
  nodeName?: string;
  containers?: Container[];
  initContainers?: Container[];
  ephemeralContainers?: Container[];
}

interface Spec extends PodSpec {
  template?: { spec?: PodSpec };
  jobTemplate?: { spec?: Spec };
}

/** As much of any object as is looked at here. */
export interface ClusterObject {
  metadata: {
    name: string;
    namespace?: string;
    annotations?: Record<string, string>;
    ownerReferences?: { apiVersion: string; kind: string; name: string; controller?: boolean }[];
  };
  spec?: Spec;
  status?: { completionTime?: string; nodeInfo?: { kubeletVersion?: string } };
  data?: Record<string, string>;
}

export const SYSTEM_NAMESPACE = 'kube-system';
const PAGE_SIZE = 500;

export async function getJson<T>(get: Get, path: string): Promise<T> {
  const body = await get(path);
  try {
    return JSON.parse(body) as T;
  } catch {
    throw new ClusterError(`What kubectl reached is no Kubernetes API server: ${path.split('?')[0]} is not JSON.`);
  }
}

/** A list's objects, with one page in memory at a time. */
export async function* list(get: Get, path: string, query: Record<string, string> = {}): AsyncGenerator<ClusterObject> {
  let next: string | undefined;
  do {
    const search = new URLSearchParams({ ...query, limit: String(PAGE_SIZE), ...(next && { continue: next }) });
    const page = await getJson<{ items?: ClusterObject[]; metadata?: { continue?: string } }>(get, `${path}?${search}`);
    yield* page.items ?? [];
    next = page.metadata?.continue;
  } while (next);
}

export const nameOf = (kind: string, { namespace, name }: ClusterObject['metadata']): string =>
  `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
