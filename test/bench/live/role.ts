import { readFileSync } from 'node:fs';
import { uniq } from 'es-toolkit';
import { parseAllDocuments } from 'yaml';

interface Rule {
  verbs: string[];
  resources?: string[];
  resourceNames?: string[];
  nonResourceURLs?: string[];
}

export interface Role {
  apiVersion: string;
  kind: string;
  metadata: { name: string; namespace?: string };
  rules: Rule[];
}

/** The roles exactly as the docs print them. */
export function documentedRoles(): Role[] {
  const page = readFileSync(new URL('../../../docs/live.md', import.meta.url), 'utf8');
  return parseAllDocuments(/```yaml\n(.*?)```/s.exec(page)![1]!).map((document) => document.toJS());
}

export const bindingOf = ({ apiVersion, kind, metadata }: Role, user: string) => ({
  apiVersion,
  kind: `${kind}Binding`,
  metadata: { ...metadata, name: user },
  roleRef: { kind, name: metadata.name },
  subjects: [{ kind: 'User', name: user }],
});

/** `list pods`, `get configmaps/kube-proxy`, `get /metrics`. */
export const grantsOf = (roles: Role[]): string[] =>
  roles
    .flatMap(({ rules }) => rules)
    .flatMap(({ verbs, resources = [], resourceNames, nonResourceURLs = [] }) => {
      const named = resources.flatMap((resource) => resourceNames?.map((name) => `${resource}/${name}`) ?? resource);
      return verbs.flatMap((verb) => [...named, ...nonResourceURLs].map((what) => `${verb} ${what}`));
    })
    .sort();

interface AuditEvent {
  verb: string;
  requestURI: string;
  user: { username: string };
  objectRef?: { resource: string; name?: string };
}

/** What a user has asked for by the server's audit log, in the form of `grantsOf`. */
export function requestsIn(log: string, user: string): string[] {
  const events = readFileSync(log, 'utf8').trimEnd().split('\n');
  const requests = events
    .map((line): AuditEvent => JSON.parse(line))
    .filter((event) => event.user.username === user)
    .map(({ verb, objectRef, requestURI }) => {
      const what = objectRef ? [objectRef.resource, objectRef.name].filter(Boolean).join('/') : requestURI;
      return `${verb} ${what.split('?')[0]}`;
    });
  return uniq(requests).sort();
}
