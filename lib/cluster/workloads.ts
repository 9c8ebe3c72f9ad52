import type { Input } from '@/lib/input/model';
import type { Get } from './kubectl';
import { componentsOf, manifestOf } from './manifest';
import { list, nameOf, SYSTEM_NAMESPACE, type ClusterObject } from './objects';
import type { Parts } from './parts';

interface Listing {
  title: string;
  apiVersion: string;
  kind: string;
  path: string;
  query?: Record<string, string>;
}

function listing(apiVersion: string, kind: string): Listing {
  const path = `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}/${kind.toLowerCase()}s`;
  return { title: `${kind}s`, apiVersion, kind, path };
}

export const SYSTEM_PODS = `The Pods of ${SYSTEM_NAMESPACE}, where the control plane runs`;
const UNFINISHED = 'status.phase!=Succeeded,status.phase!=Failed';

/** Owners come a round before what they own. */
const ROUNDS: Listing[][] = [
  [
    listing('apps/v1', 'Deployment'),
    listing('apps/v1', 'StatefulSet'),
    listing('apps/v1', 'DaemonSet'),
    listing('batch/v1', 'CronJob'),
    listing('v1', 'PersistentVolume'),
  ],
  [listing('batch/v1', 'Job')],
  [
    // Apart, since an account may be allowed this namespace alone.
    {
      ...listing('v1', 'Pod'),
      title: SYSTEM_PODS,
      path: `/api/v1/namespaces/${SYSTEM_NAMESPACE}/pods`,
      query: { fieldSelector: UNFINISHED },
    },
    { ...listing('v1', 'Pod'), query: { fieldSelector: `metadata.namespace!=${SYSTEM_NAMESPACE},${UNFINISHED}` } },
  ],
];

/** What an object has in common with its twins: their controller or, for static Pods, their commands. */
function originOf(kind: string, object: ClusterObject): string {
  const owner = object.metadata.ownerReferences?.find(({ controller }) => controller);
  const commands = [...componentsOf(kind, object).keys()].map(({ command, args }) => [command, args]);
  if (owner?.kind === 'Node' && commands.length > 0) return JSON.stringify(commands).replaceAll(owner.name, '');
  // An operator's Pods may each be made from a template of their own.
  const makesTwins = owner && /^(apps|batch)\//.test(owner.apiVersion);
  return makesTwins ? nameOf(owner.kind, { ...object.metadata, name: owner.name }) : nameOf(kind, object.metadata);
}

/** One input for each template that runs, named after the object to edit; and the components that are among them. */
export async function readWorkloads(get: Get, parts: Parts): Promise<{ inputs: Input[]; components: Set<string> }> {
  const listed = new Set<string>();
  const components = new Set<string>();
  let hasDeployments = false;

  async function read({ title, apiVersion, kind, path, query }: Listing): Promise<Input[]> {
    const kept = new Map<string, { file: string; text: string; twins: number }>();
    // Most of a cluster's Pods are copies of a Deployment's template, and need not be sent.
    const selector = kind === 'Pod' && hasDeployments ? { labelSelector: '!pod-template-hash' } : undefined;
    const isWhole = await parts.read(title, async () => {
      for await (const object of list(get, path, { ...query, ...selector })) {
        const [file, origin] = [nameOf(kind, object.metadata), originOf(kind, object)];
        const isCovered = listed.has(origin) || object.status?.completionTime;
        listed.add(file);
        if (isCovered) continue;
        const first = kept.get(origin);
        if (first) first.twins++;
        else kept.set(origin, { file, text: manifestOf(apiVersion, kind, object), twins: 0 });
        for (const component of componentsOf(kind, object).values()) components.add(component);
      }
    });
    if (kind === 'Deployment') hasDeployments = isWhole;
    return Array.from(kept.values(), ({ file, text, twins }) => ({
      file: twins > 0 ? `${file} (and ${twins} like it)` : file,
      text,
      running: true,
    }));
  }

  let inputs: Input[] = [];
  for (const round of ROUNDS) inputs = inputs.concat(...(await Promise.all(round.map(read))));
  return { inputs, components };
}
