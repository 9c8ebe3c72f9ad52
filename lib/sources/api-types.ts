import path from 'node:path';
import type { Member } from '@/lib/lifecycle/api';
import { readGoTypes, type GoField, type GoType } from './go-types';

/** The files that say what an API package holds. */
export const API_FILE = /\/v\d\w*\/(types(_jsonschema)?|register|zz_generated\.prerelease-lifecycle)\.go$/;

export interface ReleaseKind {
  apiVersion: string;
  kind: string;
  type: string;
  introduced?: string;
  /** The first release that no longer serves it. */
  removed?: string;
  gates: string[];
}

export type ReleaseMember = Omit<Member, 'in'> & { gates: string[] };

/** What the API types of one release say. */
export interface ReleaseApi {
  kinds: ReleaseKind[];
  types: Map<string, Map<string, ReleaseMember>>;
}

const MARKER = /\+(?:k8s:)?featureGate=([\w,]+)/g;
const LIFECYCLE = /\*(\w+)\) APILifecycle(Introduced|Removed)\(\).*\n\treturn (\d+), (\d+)/g;

/** `k8s.io/api/core/v1.Pod` is `core/v1.Pod`. */
const shortName = (type: string): string => type.split('/').slice(-2).join('/');

/** Markers where there are some; else the gates that a sentence about a feature or a gate names. */
function gatesIn(comment: string, isGate: (name: string) => boolean): string[] {
  const marked = Array.from(comment.matchAll(MARKER), (match) => match[1]!.split(',')).flat();
  const named = comment
    .replace(/\s*\/\/\s*/g, ' ')
    .split(/\.\s/)
    .filter((sentence) => /\bfeature\b|\bgates?\b|featuregate/i.test(sentence))
    .flatMap((sentence) => sentence.match(/\w+/g) ?? []);
  return [...new Set((marked.some(isGate) ? marked : named).filter(isGate))];
}

/** `files` holds each file's text by its import path. */
export function readApiTypes(files: Map<string, string>, isGate: (name: string) => boolean): ReleaseApi {
  const declared = new Map<string, GoType>(
    [...files]
      .filter(([file]) => path.posix.basename(file).startsWith('types'))
      .flatMap(([file, text]) => [...readGoTypes(text, path.posix.dirname(file))]),
  );
  const types: ReleaseApi['types'] = new Map();

  function flattened(type: string): GoField[] {
    const { fields = [], underlying } = declared.get(type) ?? {};
    if (underlying) return flattened(underlying.type);
    return fields.flatMap((field) => (field.key ? field : flattened(field.type)));
  }

  function memberOf(field: GoField): ReleaseMember {
    // A union such as JSONSchemaPropsOrBool reads its JSON itself, mostly as the type that it is named for.
    const union = /^(.+)Or(?:Array|Bool)$/.exec(field.type)?.[1];
    if (union) return { type: addType(union), lenient: true, gates: [] };
    const { type, shape: ownShape } = declared.get(field.type)?.underlying ?? field;
    const shape = field.shape ?? ownShape;
    // A struct with no JSON fields, such as a time, writes itself.
    const nested = flattened(type).length > 0 ? addType(type) : undefined;
    const keepsZero = field.pointer && !nested && !shape ? true : undefined;
    return { type: nested, shape, keepsZero, gates: gatesIn(field.comment, isGate) };
  }

  function addType(type: string): string {
    const name = shortName(type);
    if (!types.has(name)) {
      const members = new Map<string, ReleaseMember>();
      types.set(name, members);
      for (const field of flattened(type)) members.set(field.key, memberOf(field));
    }
    return name;
  }

  const kinds = [...declared].flatMap(([type, { comment }]): ReleaseKind[] => {
    if (!/\+genclient$/m.test(comment) || comment.includes('+genclient:noVerbs')) return [];
    const [folder, kind] = [type.slice(0, type.lastIndexOf('.')), type.split('.').at(-1)!];
    const group = /GroupName = "(.*)"/.exec(files.get(`${folder}/register.go`) ?? '')?.[1];
    const lifecycle = [...(files.get(`${folder}/zz_generated.prerelease-lifecycle.go`) ?? '').matchAll(LIFECYCLE)];
    const releaseOf = (event: string) =>
      lifecycle
        .find((match) => match[1] === kind && match[2] === event)
        ?.slice(3)
        .join('.');
    return [
      {
        apiVersion: [group, path.posix.basename(folder)].filter(Boolean).join('/'),
        kind,
        type: addType(type),
        introduced: releaseOf('Introduced'),
        removed: releaseOf('Removed'),
        gates: gatesIn(comment, isGate),
      },
    ];
  });
  return { kinds, types };
}
