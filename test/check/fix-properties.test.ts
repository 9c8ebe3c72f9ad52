import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { runCheck } from '@/lib/check/check';
import { fixInputs } from '@/lib/check/fix';
import { stateAt } from '@/lib/lifecycle/releases';
import { RuleIndex } from '@/lib/rules/rule-index';
import { rules } from './support';

const MINORS = ['1.31', '1.32', '1.33', '1.34', '1.35', '1.36'];
/** Few, so that they repeat: removed, locked, promoted and deprecated on the way, and two that require another. */
const GATES = `PodHostIPs AppArmor NodeSwap SidecarContainers InPlacePodVerticalScaling KMSv1 ImageVolume MemoryQoS
  DynamicResourceAllocation DRAAdminAccess UserNamespacesSupport ProcMountType`.split(/\s+/);

const list = (settings) => settings.map(([name, on]) => `${name}=${on}`).join(',');
const flags = (lists) => lists.map((settings) => `--feature-gates=${list(settings)}`);
const map = (lists) => Object.fromEntries(lists.flat());
const configMap = (settings) =>
  `kind: KubeletConfiguration\nfeatureGates:\n${Object.entries(map([settings]))
    .map(([name, on]) => `  ${name}: ${on} # why\n`)
    .join('')}maxPods: 9\n`;

/** What a stand-in for the component receives when bash runs the script, and what the script prints after it. */
const run = (script) =>
  execFileSync('bash', ['-c', `component() { printf '%s\\n' "$@"; }; kube-apiserver() { component "$@"; }\n${script}`])
    .toString()
    .split('\n')
    .filter(Boolean);

const configArguments = ({ featureGates = {}, ...others }) => [
  `--feature-gates=${list(Object.entries(featureGates))}`,
  JSON.stringify(others),
];

/**
 * `write` gives the files of one process, in the order in which it merges them. `read` gives its arguments back with
 * none of the check's code: by bash, or by a plain parse.
 */
const FORMS = [
  {
    write: (lists) => ({ 'up.sh': `kube-apiserver --v=2 \\\n  ${flags(lists).join(' \\\n  ')}\necho done\n` }),
    read: ([script]) => run(script),
  },
  {
    write: (lists) => ({
      'up.sh': `(kube-apiserver ${lists.map((one) => `--feature-gates "${list(one)}"`).join(' ')} 'a b' &\nwait) | cat\n`,
    }),
    read: ([script]) => run(script).join('\n').replaceAll('--feature-gates\n', '--feature-gates=').split('\n'),
  },
  {
    write: (lists) => ({
      'pod.yaml': `command:\r\n- kube-scheduler\r\n${flags(lists)
        .map((flag) => `- "${flag}"\r\n`)
        .join('')}- --v=2\r\n`,
    }),
    read: ([pod]) => parse(pod).command,
  },
  {
    write: (lists) => ({ 'pod.json': JSON.stringify({ command: ['kube-apiserver', ...flags(lists)] }) }),
    read: ([pod]) => JSON.parse(pod).command,
  },
  {
    write: (lists) => ({
      'config.json': JSON.stringify({ featureGates: map(lists), kind: 'KubeletConfiguration' }, null, 2),
    }),
    read: ([config]) => configArguments(JSON.parse(config)),
  },
  {
    write: ([first, ...rest]) => ({
      'config.yaml': configMap(first),
      'flags.env': `KUBELET_ARGS="--v=2 ${flags(rest).join(' ')}"\n`,
    }),
    read: ([config, env]) => [...configArguments(parse(config)), ...run(`${env}component $KUBELET_ARGS`)],
  },
];

const isGates = (argument) => argument.startsWith('--feature-gates=');

const setting = fc.tuple(fc.constantFrom(...GATES, 'AllAlpha', 'AllBeta'), fc.constantFrom(true, true, false));
const cases = fc.record({
  lists: fc.array(fc.array(setting, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 }),
  form: fc.constantFrom(...FORMS),
  way: fc.tuple(fc.nat(4), fc.integer({ min: 1, max: 5 })).map(([from, hops]) => MINORS.slice(from, from + hops + 1)),
});

describe('any fix', () => {
  it('keeps the effective gates, every other argument, adds no refusal, and is complete', () => {
    const index = new RuleIndex(rules());

    /** Worked out apart from the check's judge: the last value, else that of the stage's switch, else the default. */
    function effective(received, minor) {
      const entries = received.filter(isGates).flatMap((flag) => flag.slice('--feature-gates='.length).split(','));
      const given = new Map(entries.map((entry) => [entry.split('=')[0], entry.endsWith('=true')]));
      return GATES.map((name) => {
        const state = stateAt(index.gate('kubernetes', name), index.target(minor));
        const all = given.get({ alpha: 'AllAlpha', beta: 'AllBeta' }[state?.stage]);
        return `${name} ${state && (state.locked ? state.default : (given.get(name) ?? all ?? state.default))}`;
      });
    }
    const starts = (inputs, to) =>
      runCheck(inputs, { to }, rules()).findings.every(({ severity }) => severity !== 'error');

    let deletions = 0;
    const property = fc.property(cases, ({ lists, form, way }) => {
      const before = Object.entries(form.write(lists)).map(([file, text]) => ({ file, text }));
      const releases = { from: way[0], to: way.at(-1) };
      const { inputs: after, deleted } = fixInputs(before, releases, rules());
      if (deleted.length === 0) return void expect(after).toEqual(before);
      deletions++;
      const [was, now] = [before, after].map((inputs) => form.read(inputs.map(({ text }) => text)));
      expect(now.filter((argument) => !isGates(argument))).toEqual(was.filter((argument) => !isGates(argument)));
      for (const minor of way) {
        expect(effective(now, minor), minor).toEqual(effective(was, minor));
        if (!starts(after, minor)) expect(starts(before, minor), minor).toBe(false);
      }
      expect(fixInputs(after, releases, rules()).deleted).toEqual([]);
    });
    fc.assert(property, { seed: 14, numRuns: Number(process.env.RUNS ?? 150) });
    expect(deletions).toBeGreaterThan(30);
  });
});
