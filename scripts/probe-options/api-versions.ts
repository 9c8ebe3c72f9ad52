import { generateKeyPairSync } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { unexpected, type Binaries } from './binaries';
import type { Sighting } from './record';

const STAGE_KEYS = ['api/all', 'api/ga', 'api/beta', 'api/alpha', 'api/legacy', 'api/v1', 'v1'];

/** Go packages whose group is neither their name, nor that with `.k8s.io`. */
const GROUPS: Record<string, string> = {
  apiserverinternal: 'internal.apiserver.k8s.io',
  flowcontrol: 'flowcontrol.apiserver.k8s.io',
  rbac: 'rbac.authorization.k8s.io',
};

/** The versions whose Go packages the binary holds. It refuses most others, and some of these. */
function compiledIn(binary: string): string[] {
  const packages = readFileSync(binary, 'latin1').matchAll(
    /k8s\.io\/(?:api|[\w-]+\/pkg\/apis)\/([a-z]+)\/(v\d(?:(?:alpha|beta)\d)?)\./g,
  );
  const groups = (name: string) => (GROUPS[name] ? [GROUPS[name]] : [name, `${name}.k8s.io`]);
  return [...packages].flatMap(([, name, version]) => groups(name!).map((group) => `${group}/${version}`));
}

const MISSING_FILE = 'no-such-encryption-config';

/** Starts the API server as far as its storage, which it sets up after `--runtime-config`, and which then fails. */
export function runtimeConfigRunner(binaries: Binaries): (pairs: string[]) => { accepted: boolean; output: string } {
  const key = binaries.write('accounts.key');
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(key, privateKey.export({ type: 'pkcs1', format: 'pem' }));
  const hasInsecurePort = binaries.run('kube-apiserver', ['--insecure-port=0', '--version']).ok;
  const flags = [
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    `--secure-port=${binaries.port}`,
    ...(hasInsecurePort ? ['--insecure-port=0'] : []),
    `--etcd-servers=http://127.0.0.1:${binaries.port + 1}`,
    '--cert-dir=.',
    `--service-account-key-file=${key}`,
    `--service-account-signing-key-file=${key}`,
    '--service-account-issuer=https://127.0.0.1',
    '--service-cluster-ip-range=10.0.0.0/24',
    '--endpoint-reconciler-type=none',
    `--encryption-provider-config=${MISSING_FILE}`,
  ];
  return (pairs) => {
    const { output } = binaries.run('kube-apiserver', [...flags, `--runtime-config=${pairs.join(',')}`]);
    return { accepted: output.includes(MISSING_FILE), output };
  };
}

/** Names every candidate at once, and drops what the server objects to until it has no objection. */
export function probeApiVersions(binaries: Binaries): Sighting[] {
  const start = runtimeConfigRunner(binaries);
  let names = [...new Set([...STAGE_KEYS, ...compiledIn(binaries.path('kube-apiserver'))])];
  for (;;) {
    const { accepted, output } = start(names.map((name) => `${name}=true`));
    if (accepted) return names.map((name) => ({ component: 'kube-apiserver', kind: 'api-version', name }));
    const groups = /unknown api groups ([\w.,-]+)/.exec(output)?.[1]?.split(',') ?? [];
    const version = /group version (\S+) that has not been registered/.exec(output)?.[1];
    const left = names.filter((name) => name !== version && (!groups.includes(name.split('/')[0]!) || isStage(name)));
    // The group `api` is unknown where the one key that is left of it is.
    const next = left.length < names.length ? left : names.filter((name) => name !== 'api/legacy');
    if (next.length === names.length) throw unexpected('--runtime-config', output);
    names = next;
  }
}

const isStage = (name: string) => STAGE_KEYS.includes(name);
