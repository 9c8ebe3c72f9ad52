import { omit } from 'es-toolkit';
import { COMPONENTS } from '@/lib/input/model';
import { SYSTEM_NAMESPACE, type ClusterObject, type Container, type PodSpec } from './objects';

/** A whole word, with or without its folder. `--kubelet-dir=/var/lib/kubelet` is none. */
const PROGRAM = new RegExp(String.raw`(?:^|\s)(?:[^\s=]*/)?(${COMPONENTS.join('|')})(?:\s|$)`);

const podSpecOf = ({ spec }: ClusterObject): PodSpec => (spec?.jobTemplate?.spec ?? spec)?.template?.spec ?? spec ?? {};

const programOf = ({ name, command = [], args = [] }: Container): string | undefined =>
  PROGRAM.exec([name, ...command, ...args].join(' '))?.[1];

/**
 * The containers that are this cluster's own components, by component. A control plane that the cluster only hosts,
 * in a Deployment or in another namespace, has a release of its own.
 */
export function componentsOf(kind: string, object: ClusterObject): Map<Container, string> {
  const isOwn = object.metadata.namespace === SYSTEM_NAMESPACE && (kind === 'Pod' || kind === 'DaemonSet');
  const containers = isOwn ? (podSpecOf(object).containers ?? []) : [];
  return new Map(containers.flatMap((one) => (programOf(one) ? [[one, programOf(one)!]] : [])));
}

/** The object as a manifest, without what may be secret: variables' values, and all commands but the components'. */
export function manifestOf(apiVersion: string, kind: string, object: ClusterObject): string {
  const components = componentsOf(kind, object);
  const { containers = [], initContainers = [], ephemeralContainers = [] } = podSpecOf(object);
  for (const container of [...containers, ...initContainers, ...ephemeralContainers]) {
    for (const variable of container.env ?? []) delete variable.value;
    if (components.has(container)) continue;
    delete container.command;
    delete container.args;
  }
  const { name, namespace, annotations = {} } = object.metadata;
  // Tools keep whole copies of an object in annotations of their own.
  const foreign = Object.keys(annotations).filter((key) => /^kubectl\.|^(?![^/]*\b(kubernetes|k8s)\.io\/)/.test(key));
  const metadata = { name, namespace, annotations: omit(annotations, foreign) };
  return JSON.stringify({ apiVersion, kind, metadata, spec: object.spec });
}
