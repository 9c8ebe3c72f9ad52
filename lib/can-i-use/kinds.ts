import { distance } from 'fastest-levenshtein';
import { unversioned, type ApiKind } from '@/lib/lifecycle/api';
import type { FieldData } from '@/lib/lifecycle/fields';
import { oncePer } from '@/lib/lifecycle/once-per';
import { Unjudged, UNRENDERED } from '@/lib/input/objects';
import type { Mark } from './find';
import type { Use } from './model';

/** A kind in one API version, with what it needs as a whole. */
export interface BuiltIn {
  kind: ApiKind;
  mark: Mark;
}

/** Their files have the shape of an object, in a group that no custom resource could have. */
const TOOLS_GROUPS = ['kops/', 'skaffold/'];

const groupOf = (apiVersion: string): string => apiVersion.slice(0, apiVersion.lastIndexOf('/') + 1);

const kindsOf = oncePer(({ kinds, fields }: FieldData) => ({
  groups: new Set(kinds.map(({ apiVersion }) => groupOf(apiVersion))),
  inGroups: new Set(kinds.map(({ apiVersion, kind }) => groupOf(apiVersion) + kind)),
  exact: new Map(
    kinds.map((kind): [string, BuiltIn] => {
      const type = unversioned(kind.type ?? '');
      const mark = { fields: fields.filter((field) => field.path === '' && field.type === type) };
      return [`${kind.apiVersion} ${kind.kind}`, { kind, mark }];
    }),
  ),
}));

/** The built-in kind of that name, or why there is none. */
export function builtInKind(apiVersion: string, name: string, data: FieldData): BuiltIn | Unjudged {
  const { groups, inGroups, exact } = kindsOf(data);
  const known = exact.get(`${apiVersion} ${name}`);
  if (known) return known;
  const group = groupOf(apiVersion);
  if (/\{\{|\$\{/.test(apiVersion + name)) return UNRENDERED;
  if (inGroups.has(group + name)) {
    return { kind: { apiVersion, kind: name, type: null, served: [], byDefault: false }, mark: { fields: [] } };
  }
  if (TOOLS_GROUPS.includes(group))
    return new Unjudged('not-an-object', `It is a file of ${group.slice(0, -1)}, so it is not a Kubernetes object.`);
  const home = currentKinds(name, data).at(-1);
  // Kubernetes' own projects keep their custom resources under `x-k8s.io`.
  const isSlip = home && !group.includes('x-k8s') && distance(group, groupOf(home.apiVersion)) <= 2;
  // The group of a custom resource must have a dot.
  if (!groups.has(group) && group.includes('.') && !isSlip) {
    return new Unjudged(
      'custom-resource',
      `${group.slice(0, -1)} is not an API group that is built into the API server.`,
    );
  }
  const hint = home ? ` It is in ${home.apiVersion}.` : '';
  return new Unjudged(
    'unknown-kind',
    `No release from ${data.from} to ${data.to} serves this kind in ${apiVersion}.${hint}`,
  );
}

/** The API versions in which the newest release serves a kind by default. */
export const currentKinds = (name: string, { kinds }: FieldData): ApiKind[] =>
  kinds.filter((one) => one.kind === name && one.byDefault && one.served.some(({ to }) => !to));

export function successorOf({ apiVersion, kind }: ApiKind, data: FieldData): Use['successor'] {
  const current = currentKinds(kind, data);
  if (current.some((one) => one.apiVersion === apiVersion)) return null;
  const best = current.findLast((one) => groupOf(one.apiVersion) === groupOf(apiVersion)) ?? current.at(-1);
  const from = best?.served.at(-1)!.from;
  return from ? { apiVersion: best.apiVersion, from } : null;
}
