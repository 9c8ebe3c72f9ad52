import { compact, uniq } from 'es-toolkit';
import { gatesOfField, type Field, type NodePart } from '@/lib/lifecycle/fields';
import { addMinors, compareVersions, minorsBetween } from '@/lib/lifecycle/version';

// How many minors a kubelet or kube-proxy may be behind the API server.
const MOST_LAG = 3;

interface Situation {
  fields: Field[];
  /** The first release that has it by default; null where none does. */
  from: string | null;
  /** That is the oldest release judged, so the true one may be older. */
  isEverywhere: boolean;
  /** The minors that were asked about, and take it. */
  working: string[];
  /** A flag would make it work on some release that was asked about. */
  hasFlag: boolean;
  /** Its value means the same as leaving it out. */
  isDefault: boolean;
}

/** Null where no version that may run beside the API server lacks it. */
function ownComponent(name: string, { fields, from, isEverywhere, working, hasFlag }: Situation): string | null {
  if (isEverywhere || fields.every((field) => gatesOfField(field).length === 0)) return null;
  const byDefault = working.filter((minor) => from && compareVersions(from, minor) <= 0);
  if (!from || (byDefault.length === 0 && (hasFlag || working.length > 0))) return `${name} with the gate on`;
  if (byDefault.length > 0 && byDefault.every((minor) => minorsBetween(from, minor) >= MOST_LAG)) return null;
  const refuses = fields.some(({ kubeletRefuses }) => kubeletRefuses);
  return `${name} of ${from} or later${refuses ? ` (one of ${addMinors(from, -1)} refuses the Pod)` : ''}`;
}

/** What must be on a node for a use to work there, each as the object of "needs". */
export function nodeNeedsOf(situation: Situation): string[] {
  const { fields, isDefault } = situation;
  const known = (part: NodePart) => fields.findLast(({ support }) => support?.[part])?.support?.[part];
  const words: Record<NodePart, string | null> = {
    kubelet: ownComponent('a kubelet', situation),
    'kube-proxy': ownComponent('a kube-proxy', situation),
    runtime: known('runtime') ?? 'a container runtime that supports it',
    driver: known('driver') ?? 'a driver that supports it',
  };
  if (isDefault) return compact([fields.some(({ kubeletRefuses }) => kubeletRefuses) && words.kubelet]);
  return compact(uniq(fields.flatMap(({ alsoNeeds }) => alsoNeeds ?? [])).map((part) => words[part]));
}
