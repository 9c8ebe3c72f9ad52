import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { report } from './figures';

const RUNS = 20;
const MS_PER_TICK = 10;
const CONFIG = 'kubelet --feature-gates=InPlacePodVerticalScaling=true';

const COMMANDS = [
  { args: ['show', 'SidecarContainers'], atMost: 12 },
  { args: ['search', 'resize a running pod'], atMost: 15 },
  { args: ['check', '-', '--from', '1.32', '--to', '1.34'], atMost: 5 },
];

/** The user and system time of the children that have ended, from Linux's /proc. */
function childrenMs(): number {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1)!.split(' ');
  return (Number(fields[13]) + Number(fields[14])) * MS_PER_TICK;
}

/** The CPU that each warm command takes. They take turns with `node -e 0`, since a shared host's speed drifts. */
export function measureCommands(cli: string, data: string): void {
  function cpuOf(args: string[]): number {
    const before = childrenMs();
    const { status, stderr } = spawnSync(process.execPath, args, {
      input: CONFIG,
      env: { ...process.env, GATEWATCH_DATA: data },
    });
    assert.equal(status, 0, String(stderr));
    return childrenMs() - before;
  }
  for (const { args, atMost } of COMMANDS) {
    cpuOf([cli, ...args]);
    let [value, bare] = [0, 0];
    for (let run = 0; run < RUNS; run++) {
      bare += cpuOf(['-e', '0']) / RUNS;
      value += cpuOf([cli, ...args]) / RUNS;
    }
    const baseline = { name: 'node -e 0', value: bare };
    report({ name: `CPU of ${args[0]}`, value, unit: ' ms', baseline, aim: { on: 'ratio', atMost } });
  }
}
