import { memoize } from 'es-toolkit';
import type { Outcome } from '@/lib/lifecycle/fields';
import type { ApiServer } from '../api-server';
import type { Manifest } from './cases';

export interface Seen {
  outcome: Outcome;
  message?: string;
}

/** The server adds defaults, and leaves out what is null or empty. */
function isKept(sent: unknown, stored: unknown): boolean {
  if (sent === null || sent === undefined) return true;
  if (typeof sent !== 'object') return sent === stored;
  return Object.entries(sent).every(([key, value]) => isKept(value, (stored as Record<string, unknown>)?.[key]));
}

export function clientOf(server: ApiServer) {
  const rootOf = (apiVersion: string) => `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}`;
  const resourcesOf = memoize(
    async (apiVersion: string): Promise<{ name: string; kind: string; namespaced: boolean }[]> => {
      const { status, text } = await server.request('GET', rootOf(apiVersion));
      return status === 200 ? JSON.parse(text).resources : [];
    },
  );
  const resourceOf = async ({ apiVersion, kind }: Manifest) =>
    (await resourcesOf(apiVersion)).find((one) => one.kind === kind && !one.name.includes('/'));

  async function dryRun(manifest: Manifest): Promise<Seen> {
    const resource = await resourceOf(manifest);
    if (!resource) return { outcome: 'not-served' };
    const url = `${rootOf(manifest.apiVersion)}${resource.namespaced ? '/namespaces/shop' : ''}/${resource.name}`;
    const { status, text } = await server.request('POST', `${url}?dryRun=All&fieldValidation=Strict`, manifest);
    const body = JSON.parse(text);
    if (status < 300) return { outcome: isKept(manifest, body) ? 'works' : 'dropped' };
    return { outcome: body.message.includes('unknown field') ? 'unknown-field' : 'rejected', message: body.message };
  }

  // A claim for admin access needs one of these labels on its namespace, by release.
  const labels = { 'resource.k8s.io/admin-access': 'true', 'resource.kubernetes.io/admin-access': 'true' };
  const prepare = () => server.request('POST', '/api/v1/namespaces', { metadata: { name: 'shop', labels } });

  return { prepare, dryRun, serves: async (manifest: Manifest) => Boolean(await resourceOf(manifest)) };
}
