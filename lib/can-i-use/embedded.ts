// Pod templates and patches inside documents that are not built-in objects.
import { LIMITS } from '@/lib/input/limits';
import type { FieldData } from '@/lib/lifecycle/fields';
import { manifestsIn, Unjudged, type Manifest } from '@/lib/input/objects';
import { builtInKind, currentKinds, type BuiltIn } from './kinds';
import type { Part } from '@/lib/input/part';
import type { Typed } from './uses';

/** A document, or a string in one that was read as another. */
export interface Context {
  top: Part;
  /** The path to the string, and `: `. */
  prefix: string;
  lineAt(offset: number): number;
  depth: number;
}

export type Embedded = { context: Context } & ({ typed: Typed } | { line: number; unjudged: Unjudged });

const POD_SPEC = 'core/v1.PodSpec';
const JOB_SPEC = 'batch/v1.JobSpec';
const CONTAINER = 'core/v1.Container';

const NAMED_FOR_POD = /^pod$|pod_?(?:spec|template)\w*$/i;
const PATCH = /patch(?:es\w*)?$/i;
// A policy's pattern has the shape of a Pod, with wildcards for its images.
const IMAGE = /^[^*?|!]+$/;

const nameOf = (part: Part | null): string =>
  !part ? '' : typeof part.key === 'string' ? part.key : nameOf(part.parent);

const isUnderJob = ({ key, parent }: Part): boolean =>
  typeof key === 'string' && !/^(?:spec|template)$/.test(key)
    ? /job/i.test(key)
    : parent !== null && isUnderJob(parent);

const plainValue = (part: Part): unknown =>
  part.shape === 'map'
    ? Object.fromEntries(Array.from(part.children, ([key, child]) => [key, plainValue(child)]))
    : part.shape === 'list'
      ? part.items.map(plainValue)
      : part.text;

const valueOf = (manifest: Manifest): Part | undefined => ('object' in manifest ? manifest.object : manifest.value);

/** What a JSON patch's operation writes, as the object that holds nothing else. */
function writtenBy(operation: Part): Part | undefined {
  const [op, path, value] = ['op', 'path', 'value'].map((key) => operation.get(key));
  if (!/^(?:add|replace)$/.test(op?.text ?? '') || !path?.text?.startsWith('/') || !value) return undefined;
  const keys = path.text.split('/').slice(1, LIMITS.depth / 2);
  const object = keys.reduceRight(
    (inner, key) => (/^(?:\d+|-)$/.test(key) ? [inner] : { [key]: inner }),
    plainValue(value),
  );
  const [manifest] = manifestsIn(JSON.stringify(object));
  return manifest && valueOf(manifest);
}

class Search {
  constructor(private readonly data: FieldData) {}

  private has = (type: string, key: string): boolean => Object.hasOwn(this.data.types[type]!, key);

  private builtIn(apiVersion?: string | null, kind?: string | null): BuiltIn | null {
    const found = apiVersion && kind ? builtInKind(apiVersion, kind, this.data) : null;
    return found instanceof Unjudged ? null : found;
  }

  /** The built-in kind that a Kustomize patch names as its `target`. */
  private targetOf(patch: Part): BuiltIn | null {
    const kind = patch.parent?.get('target')?.get('kind')?.text;
    return this.builtIn(kind && currentKinds(kind, this.data).at(-1)?.apiVersion, kind);
  }

  private podSpec(part: Part, name: string): Typed | null {
    const keys = [...part.children.keys()].map(String);
    const own = keys.filter((key) => this.has(POD_SPEC, key));
    if (own.length === 0 || keys.includes('spec')) return null;
    const outer = name === 'spec' ? nameOf(part.parent) : '';
    const isPure = own.length === keys.length;
    const isPodSpec =
      NAMED_FOR_POD.test(outer || name) ||
      ['containers', 'initContainers'].some((key) =>
        part.select([key, 'image']).some(({ text }) => IMAGE.test(text ?? '')),
      ) ||
      (outer === 'template' && isPure && own.some((key) => !this.has(CONTAINER, key)));
    if (!isPodSpec) return null;
    // Where a resource mixes in keys of its own, `resources` and its like are its main container's.
    const foreign = isPure ? [] : own.filter((key) => this.has(CONTAINER, key) && key !== 'securityContext');
    return { object: part, builtIn: this.builtIn('v1', 'Pod')!, type: POD_SPEC, embedded: true, foreign };
  }

  /** Under a key named for a Job, and with none but a Job's keys. A resource's own `spec` may only resemble one. */
  private jobSpec(part: Part): Typed | null {
    const isJob =
      part.get('template')?.get('spec')?.get('containers') &&
      isUnderJob(part) &&
      [...part.children.keys()].every((key) => this.has(JOB_SPEC, String(key)));
    return isJob ? { object: part, builtIn: this.builtIn('batch/v1', 'Job')!, type: JOB_SPEC, embedded: true } : null;
  }

  private *inString(part: Part, outer: Context): Generator<Embedded> {
    const name = nameOf(part);
    const first = outer.lineAt(part.offset);
    // A string of several lines is nearly always a block, which starts below its key.
    const isBlock = /\n/.test(part.text!);
    for (const manifest of manifestsIn(part.text!)) {
      const top = valueOf(manifest);
      const context: Context = {
        top: top ?? part,
        prefix: `${outer.prefix}${part.pathFrom(outer.top)}: `,
        lineAt: (offset) => first + (isBlock ? manifest.lineAt(offset) : 0),
        depth: outer.depth + 1,
      };
      if (top) yield* this.within(top, context, name, this.targetOf(part));
      else if ('unjudged' in manifest) {
        const reason = `${part.pathFrom(outer.top)} is not YAML or JSON until a program fills it in.`;
        yield { context, line: first, unjudged: new Unjudged('custom-resource', reason) };
      }
    }
  }

  *inPatches(part: Part, context: Context): Generator<Embedded> {
    if (part.get('op')) return yield* this.within(part, context);
    for (const child of part.children.values()) if (PATCH.test(nameOf(child))) yield* this.within(child, context);
  }

  *within(part: Part, context: Context, name = nameOf(part), target: BuiltIn | null = null): Generator<Embedded> {
    if (part.shape === 'scalar') {
      const holdsMore = (PATCH.test(name) || NAMED_FOR_POD.test(name)) && /:\s|":/.test(part.text ?? '');
      if (holdsMore && context.depth < LIMITS.embedding) yield* this.inString(part, context);
      return;
    }
    const written = writtenBy(part);
    if (written) {
      const line = context.lineAt(part.offset);
      const inner = { ...context, top: written, lineAt: () => line, depth: context.depth + 1 };
      if (context.depth < LIMITS.embedding) yield* this.within(written, inner, name, target);
      return;
    }
    // A reference to an object has a kind too, but neither of these.
    const named = part.get('metadata') ?? part.get('spec');
    const builtIn = target ?? (named && this.builtIn(part.get('apiVersion')?.text, part.get('kind')?.text));
    const whole = builtIn ? { object: part, builtIn, embedded: true } : this.jobSpec(part);
    const typed = whole ?? this.podSpec(part, name);
    if (typed) yield { context, typed };
    if (whole) return;
    for (const [key, child] of part.children) {
      const isJudged = typed !== null && this.has(POD_SPEC, String(key));
      if (!isJudged && !(part === context.top && key === 'status')) yield* this.within(child, context);
    }
  }
}

const contextOf = (top: Part, lineAt: Context['lineAt']): Context => ({ top, prefix: '', lineAt, depth: 0 });

/** The Pod templates, built-in objects and patches in a custom resource. */
export const embeddedIn = (resource: Part, lineAt: Context['lineAt'], data: FieldData): Embedded[] => [
  ...new Search(data).within(resource, contextOf(resource, lineAt)),
];

/** The same for a document with no kind, of which only patches are taken for Kubernetes'. */
export const patchesIn = (document: Part, lineAt: Context['lineAt'], data: FieldData): Embedded[] => [
  ...new Search(data).inPatches(document, contextOf(document, lineAt)),
];
