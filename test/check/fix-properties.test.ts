import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { runCheck } from '@/lib/check/check';
import { extractSettings } from '@/lib/check/extract';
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

/** Each gives the files of one process, in the order in which it merges them. */
const FORMS = [
  (lists) => ({ 'up.sh': `kube-apiserver \\\n  ${flags(lists).join(' \\\n  ')}\necho done\n` }),
  (lists) => ({
    'pod.yaml': `command:\r\n- kube-scheduler\r\n${flags(lists)
      .map((flag) => `- "${flag}"\r\n`)
      .join('')}`,
  }),
  (lists) => ({ 'pod.json': JSON.stringify({ command: ['kube-apiserver', ...flags(lists)] }) }),
  (lists) => ({ 'config.json': JSON.stringify({ featureGates: map(lists), kind: 'KubeletConfiguration' }, null, 2) }),
  ([first, ...rest]) => ({ 'config.yaml': configMap(first), 'flags.env': `KUBELET_ARGS="${flags(rest).join(' ')}"\n` }),
];

const setting = fc.tuple(fc.constantFrom(...GATES, 'AllAlpha', 'AllBeta'), fc.constantFrom(true, true, false));
const cases = fc.record({
  lists: fc.array(fc.array(setting, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 }),
  form: fc.constantFrom(...FORMS),
  way: fc.tuple(fc.nat(4), fc.integer({ min: 1, max: 5 })).map(([from, hops]) => MINORS.slice(from, from + hops + 1)),
});

describe('any fix', () => {
  it('keeps the effective gates, adds no refusal, still parses, and is complete', () => {
    const index = new RuleIndex(rules());

    /** Worked out apart from the check's judge: the last value, else that of the stage's switch, else the default. */
    function effective(inputs, minor) {
      const assignments = inputs.flatMap((input) =>
        extractSettings(input, () => true).invocations.flatMap((one) => one.assignments),
      );
      const given = new Map(
        assignments.flatMap(({ entries }) => entries.map(({ name, value }) => [name, value === 'true'])),
      );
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
      const before = Object.entries(form(lists)).map(([file, text]) => ({ file, text }));
      const releases = { from: way[0], to: way.at(-1) };
      const { inputs: after, deleted } = fixInputs(before, releases, rules());
      if (deleted.length === 0) return void expect(after).toEqual(before);
      deletions++;
      for (const minor of way) {
        expect(effective(after, minor), minor).toEqual(effective(before, minor));
        if (!starts(after, minor)) expect(starts(before, minor), minor).toBe(false);
      }
      for (const { file, text } of after) {
        if (file.endsWith('.json')) JSON.parse(text);
        if (file.endsWith('.yaml')) parse(text);
        if (file.endsWith('.sh')) expect(text).toMatch(/[^\\]\necho done\n$/);
      }
      expect(fixInputs(after, releases, rules()).deleted).toEqual([]);
    });
    fc.assert(property, { seed: 14, numRuns: Number(process.env.RUNS ?? 150) });
    expect(deletions).toBeGreaterThan(30);
  });
});
