import type { Assignment, Component, Receiver } from './model';
import { ancestry, ARGV_KEYS, field, type Place } from './place';
import { holdsVariable, unmask } from './templates';
import * as words from './vocabulary';

/** Who receives the settings, or why they are not judged. Undefined leaves it to the places further out. */
type Answer = Receiver | string | undefined;

/** What has been learnt on the way out from a setting. */
interface Trail {
  /** The keys passed, innermost first. */
  keys: string[];
  /** Named by a word that other projects use too. */
  likely: Component | null;
  clusterWide: boolean;
  /** Something was passed that is no part of a plain Kubernetes config. */
  unfamiliar: boolean;
  /** It is written, or its file is named, as the values of a chart are. */
  chartLike: boolean;
}

const belongsTo = (owner: string): string =>
  /cloud.?controller/i.test(owner)
    ? 'It belongs to a cloud controller manager, which its provider builds with a set of gates of its own.'
    : `It belongs to ${unmask(owner).slice(0, 100)}, not to a Kubernetes component.`;

const CHART = belongsTo('what a Helm chart installs');

const MAYBE_CHART =
  'Nothing says that a Kubernetes component receives it: a chart may have a gate of its own by this name.';
/** A project's scripts set up clusters too, so the project's name says nothing about their gates. */
const SCRIPT_FOLDERS = /^(hack|scripts?|tests?|e2e|ci|\.github)$/;

const CONFIG_KINDS = new Map<string, Component>([
  ['KubeletConfiguration', 'kubelet'],
  ['KubeProxyConfiguration', 'kube-proxy'],
]);

const isSure = ({ likely, clusterWide }: Trail): boolean => clusterWide || likely === 'kube-apiserver';

/** Objects that only carry another's config. */
const CARRIERS = /^(\w*List|ConfigMap|Secret|Kustomization|Component|Helm\w+|Application|MachineConfig)$/;
const WORKLOADS = /^(Pod|Deployment|DaemonSet|StatefulSet|ReplicaSet|Job|CronJob)$/;

function byProgram(program: string, trail: Trail): Answer {
  const component = words.componentRun(program);
  if (component) return { component };
  if (words.isInstaller(program)) return { component: trail.likely, mixed: words.programName(program) === 'minikube' };
  if (program === 'helm' && trail.likely !== 'kube-apiserver') return CHART;
  if (!/\.(ba)?sh$|^(helm|kubectl)$/.test(program)) return belongsTo(words.programName(program));
  trail.unfamiliar = true;
}

/** A static Pod's name has the node's after it. */
const componentNamed = (name: string): Component | null =>
  words.projectIn(name) ? null : words.componentRun(/^(kube-[a-z]+(-manager)?|kubelet$)/.exec(name)?.[0] ?? '');

function byContainer(place: Place, trail: Trail): Answer {
  const [image, name] = [field(place, 'image'), field(place, 'name')];
  const listed = /^(init|ephemeral)?containers$/i.test(place.parent?.key ?? '');
  const runs = trail.keys.some((key) => ARGV_KEYS.test(key) || /^env(ironment)?$/.test(key));
  const command = runs ? (place.argv ?? '').split(/[\s"',[\]]+/).filter(Boolean) : [];
  const component = [...command, image, listed ? name : ''].map(words.componentRun).find(Boolean);
  if (component) return { component };
  if ([...command, image].some(words.isInstaller)) {
    return { component: trail.likely ?? command.map(words.shortName).find(Boolean) ?? null };
  }
  const customBuild = words.fullName(words.subjectOf(place.key)) || (!runs && besideControlPlane(place));
  if (image && !holdsVariable(image) && !customBuild && (runs || !trail.likely))
    return belongsTo(words.programName(image));
  if (listed && name) return belongsTo(`the container ${name}`);
  trail.unfamiliar ||= listed || Boolean(image);
}

function byKind(place: Place, trail: Trail): Answer {
  const [kind, apiVersion] = [field(place, 'kind'), field(place, 'apiversion')];
  const group = apiVersion.includes('/') ? apiVersion.split('/')[0]! : '';
  const configured = CONFIG_KINDS.get(kind);
  const typed = trail.keys.join() === 'featureGates';
  if (configured) return { component: configured, typed };
  if (group === 'kubeadm.k8s.io' || (!group && /^(Cluster|Master)Configuration$/.test(kind))) {
    return { component: trail.likely ?? 'kubeadm', typed };
  }
  if (words.isInstallerGroup(group)) {
    return { component: trail.keys.includes('api') ? 'kube-apiserver' : trail.likely, typed };
  }

  const name = field(place, 'metadata') || field(place, 'target');
  const component = componentNamed(name);
  if (component) return { component };
  const project = words.projectIn(`${group} ${field(place, 'chart')} ${CARRIERS.test(kind) || !kind ? name : ''}`);
  if (project) return belongsTo(project);
  if (WORKLOADS.test(kind) || (name && field(place, 'target'))) return belongsTo(name || `a ${kind}`);
  if (!apiVersion || !kind) return;
  trail.unfamiliar = true;
  if (CARRIERS.test(kind)) return;
  const cluster = /(Cluster|ControlPlane|Shoot)(Template|Class|Config)?$/.test(kind);
  if (trail.likely && (cluster || isSure(trail))) return { component: trail.likely };
  return trail.likely || trail.clusterWide || cluster
    ? { component: trail.likely, guessed: true }
    : belongsTo(`${kind} (${apiVersion})`);
}

function byFields(place: Place, trail: Trail): Answer {
  if (!place.fields && !place.argv) return;
  const keys = [...(place.fields?.keys() ?? [])];
  const has = (key: string) => keys.includes(key);
  if (field(place, 'state') === 'absent') return 'The task deletes it.';
  const named = field(place, 'component') || field(place, 'components');
  const component = words.fullName(words.subjectOf(named)) ?? words.shortName(words.subjectOf(named));
  if (component && trail.keys.length <= 1) return { component };
  const answer = byContainer(place, trail) ?? byKind(place, trail);
  if (answer || has('kind')) return answer;
  // cloud-init and Ansible give a file's path beside its content.
  const writtenFor = words.fullName(words.subjectOf(field(place, 'path') || field(place, 'dest')));
  if (writtenFor) return { component: writtenFor };
  if (!trail.likely && words.KUBELET_KEYS.some(has)) return { component: 'kubelet' };
  if (words.CHART_KEYS.some(has) && trail.likely !== 'kube-apiserver') return CHART;
  if (/args$/i.test(place.key)) return;
  trail.unfamiliar ||= keys.some((key) => !words.MENTION.test(key) && words.subjectOf(key) !== '');
}

/** An operator has a `controllerManager` too, but no API server or kubelet beside it. */
const besideControlPlane = (place: Place): boolean =>
  [...(place.parent?.fields?.keys() ?? [])].some(
    (key) => key !== place.key.toLowerCase() && /^(kube-?)?(api-?(server)?|kubelet|etcd)$/.test(key),
  );

function byKey(place: Place, trail: Trail): Answer {
  const subject = words.subjectOf(place.key);
  const project = words.projectIn(subject);
  if (project) return belongsTo(project);
  const component = words.fullName(subject);
  if (component) return { component };
  const short = words.shortName(subject) ?? (subject === 'api' && besideControlPlane(place) ? 'kube-apiserver' : null);
  if (place.role === 'path') trail.chartLike ||= /(^|[-_.])values\b.*\.ya?ml$/.test(place.key);
  if (place.role === 'path') return short && !trail.unfamiliar ? { component: trail.likely ?? short } : undefined;

  const direct = !trail.likely && trail.keys.every((key) => words.subjectOf(key) === '');
  if (direct && (subject === 'kubeadm' || /^cluster_?configuration$/i.test(place.key))) return { component: 'kubeadm' };
  if (short) {
    trail.likely ??= short;
    trail.clusterWide ||= words.isClusterWide(subject) || besideControlPlane(place);
  } else if (words.isClusterWide(subject) || /\bkubeadm\b/.test(subject)) {
    if (words.GATES_KEY.test(place.key) || (direct && /^(kubernetes|k8s)$/.test(subject))) return { component: null };
    trail.clusterWide = true;
  } else if (words.isOtherRole(subject) && !trail.clusterWide) return belongsTo(place.key);
  else trail.unfamiliar ||= subject !== '';
}

/** Walks out from a setting to the first thing that says whose it is. */
export function receiverOf(start: Place, first: Assignment | undefined): Receiver | string {
  const places = ancestry(start);
  if (places.some(({ key }) => key.endsWith('last-applied-configuration'))) {
    return "It is in kubectl's record of an earlier apply, which no component reads.";
  }
  // No config of Kubernetes' own takes a string or a list under this key.
  const untyped = start.key === 'featureGates' && !first?.entries[0]?.type;
  const unfamiliar = Boolean(first?.loose) || untyped;
  const trail: Trail = { keys: [], likely: null, clusterWide: false, unfamiliar, chartLike: untyped && !first?.loose };
  for (const place of places) {
    if (place.role === 'path') {
      // What the text itself says outweighs the name of its file or folder.
      if (isSure(trail) && (trail.likely || words.projectIn(place.key))) break;
      if (SCRIPT_FOLDERS.test(place.key) && words.projectIn(places.map(({ key }) => key).join(' '))) {
        trail.unfamiliar = true;
        break;
      }
    }
    const answer =
      place.role === 'program' ? byProgram(place.key, trail) : (byFields(place, trail) ?? byKey(place, trail));
    if (answer) return answer;
    trail.keys.push(place.key);
  }
  const { likely } = trail;
  const doubt = trail.chartLike && !isSure(trail) ? MAYBE_CHART : undefined;
  const guessed = Boolean(doubt) || (likely ? !isSure(trail) : trail.unfamiliar);
  // A bare `featureGates` map may have been cut from kubeadm's config as well as from a component's.
  return { component: likely, guessed, doubt, mixed: !likely && Boolean(first?.entries[0]?.type) };
}
