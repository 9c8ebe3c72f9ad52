// Import this before anything of lib/. The test, and the commands that it runs, then use a package that is laid out
// as an installed one, with a bundle that loads in milliseconds.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { tempFolder } from './cli';

const checkout = path.resolve(import.meta.dirname, '../..');
const root = tempFolder();

export function writeBundleFile(name: string, records: object[]): void {
  const file = path.join(root, 'prisma/catalog', name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
}

const alpha = { stage: 'alpha', default: false, locked: false };
const beta = { stage: 'beta', default: true, locked: false };
const gates = { Kettle: alpha, InPlacePodVerticalScaling: alpha, SidecarContainers: beta, WatchListClient: beta };

export const BUNDLED_KEP = {
  number: 7,
  title: 'Kettles',
  sig: 'node',
  participatingSigs: ['apps'],
  status: 'implementable',
  path: 'keps/sig-node/7-kettles',
  milestones: [{ stage: 'alpha', release: '1.32' }],
  gates: [{ name: 'Kettle', components: ['kubelet'] }],
};

const FILES = {
  'observed/1.32.0.json': [{ version: '1.32.0', basis: 'binary', gates }],
  'observed/1.33.0.json': [
    { version: '1.33.0', basis: 'source', gates: { ...gates, InPlacePodVerticalScaling: beta } },
  ],
  'listed-gates.jsonl': ['InPlacePodVerticalScaling', 'Kettle', 'SidecarContainers'].map((gate) => ({
    gate,
    since: '1.32.0',
  })),
  'generated/api-releases.jsonl': [{ release: '1.33', preRelease: null }],
  'generated/keps.jsonl': [BUNDLED_KEP],
  'generated/pages.jsonl': [
    { name: 'SidecarContainers', formerNames: [], removed: false, stages: [{ ...beta, from: '1.32', to: null }] },
  ],
  'generated/notes.jsonl': [
    { id: 'pr-900001', release: '1.32', prs: [900_001], kinds: ['bug'], sigs: ['node'] },
    { id: 'pr-900002', release: '1.33', prs: [900_002], kinds: ['bug'], sigs: ['apps'], actionRequired: true },
  ],
  'authored/gists/1.32.jsonl': [{ note: 'pr-900001', gist: 'Saucers no longer wobble.' }],
  'authored/release-dates.jsonl': [
    { version: '1.32', date: '2024-12-11' },
    { version: '1.33', date: '2025-04-23' },
    { version: '1.36', date: '2040-01-01', endOfLife: '2041-02-28' },
  ],
};

for (const name of globSync('**/*.jsonl', { cwd: path.join(checkout, 'prisma/catalog') })) writeBundleFile(name, []);
for (const [name, records] of Object.entries(FILES)) writeBundleFile(name, records);
for (const name of ['dist', 'prisma/migrations']) symlinkSync(path.join(checkout, name), path.join(root, name));
process.env.GATEWATCH_ROOT = root;
