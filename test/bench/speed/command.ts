import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { median } from 'es-toolkit';
import { CLI, tempFolder } from '../../support/cli';
import { report } from './figures';

const CONFIG = path.resolve(import.meta.dirname, '../../check/fixtures/configs/kubeadm-v1beta3-map.yaml');

/** The two take turns, so that a busy moment slows both. */
export function measureCheck(): void {
  // Extra certificates slow every start of Node, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, GATEWATCH_DATA: tempFolder() };
  function time(args: string[], expected: number): number {
    const start = performance.now();
    assert.equal(spawnSync(process.execPath, args, { env }).status, expected);
    return performance.now() - start;
  }
  const runs = Array.from({ length: 60 }, () => ({
    check: time([CLI, 'check', CONFIG, '--to', '1.25'], 1),
    node: time(['-e', '0'], 0),
  }));
  const baseline = { name: 'node -e 0', value: median(runs.map(({ node }) => node)) };
  report({
    name: 'gatewatch check of a small file',
    value: median(runs.map(({ check }) => check)),
    unit: ' ms',
    baseline,
    on: 'ratio',
    limit: { atMost: 3 },
  });
}
