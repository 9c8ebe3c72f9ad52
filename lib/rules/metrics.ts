import { uniqBy } from 'es-toolkit';
import type { Component, Input, Reading, Setting } from '@/lib/input/model';
import type { State } from '@/lib/lifecycle/model';
import { resolveTarget, stateAt, type Target } from '@/lib/lifecycle/releases';
import { counted, listed } from '@/lib/text/wording';
import type { RuleIndex } from './rule-index';
import { switchFor, SWITCHES, switchNamed } from './switches';

interface Sample {
  name: string;
  stage: string | undefined;
  on: boolean;
  line: number;
}

const GATES = 'kubernetes_feature_enabled';
const sampleOf = (metric: string) =>
  new RegExp(`^[ \\t]*${metric}[ \\t]*\\{([^}\\n]*)\\}[ \\t]*([01])(?:\\.0+)?(?!\\S)`, 'gm');
const BUILD = /^[ \t]*kubernetes_build_info[ \t]*\{[^}\n]*git_version="([^"\n]*)"/gm;
const EMULATION = /^[ \t]*version_info\{[^}\n]*emulation="([\d.]+)"/m;

export const isMetrics = (text: string): boolean => text.search(sampleOf(GATES)) >= 0;

/** A metric that only one component has. */
const SIGNATURES: [Component, RegExp][] = [
  ['kubelet', /^kubelet_running_pods/m],
  ['kube-proxy', /^kubeproxy_/m],
  ['kube-scheduler', /^scheduler_pending_pods/m],
  ['kube-controller-manager', /^(node_collector_|running_managed_controllers)/m],
  ['kube-apiserver', /^(apiserver_request_total|etcd_request_duration_seconds)/m],
];

// Fewer samples than this were picked out of the list, so a missing gate tells nothing about the release.
const WHOLE_LIST = 80;
const MOST_SAMPLES = 5000;

/** The samples of a metric that is 0 or 1. Only labels that are plain words are kept. */
export function samplesOf(text: string, metric: string) {
  let [line, passed] = [1, 0];
  return Array.from(
    text.includes(metric) ? text.matchAll(sampleOf(metric)) : [],
    ({ 1: all = '', 2: value, index }) => {
      for (; passed < index; passed++) if (text[passed] === '\n') line++;
      const pairs = Array.from(all.matchAll(/\b(\w+)\s*=\s*"([\w.-]*)"/g), ([, key, label]) => [key!, label!]);
      return { labels: Object.fromEntries(pairs) as Record<string, string | undefined>, on: value === '1', line };
    },
  );
}

function gateSamples(text: string): Sample[] {
  const samples = samplesOf(text, GATES).flatMap(({ labels: { name, stage }, on, line }) =>
    name ? { name, stage: stage === '' ? 'ga' : stage?.toLowerCase(), on, line } : [],
  );
  return uniqBy(samples, ({ name, on }) => `${name} ${on}`).slice(0, MOST_SAMPLES);
}

/** The observed versions whose gates and stages are most like the samples'. */
function closestVersions(index: RuleIndex, samples: Sample[], from: Target | null): Target[] {
  const gates = index.gates.filter(({ scope }) => scope === 'kubernetes');
  const stages = new Map(samples.map(({ name, stage }) => [name, stage]));
  const scored = index.rules.releases
    .flatMap(({ version }) => index.patchesOf(version))
    .map((version) => ({
      version,
      misfits: gates.filter((gate) => {
        const state = stateAt(gate, version);
        if (!stages.has(gate.name)) return state && samples.length >= WHOLE_LIST;
        return !state || (stages.get(gate.name) ?? state.stage) !== state.stage;
      }).length,
    }));
  const fewest = Math.min(...scored.map(({ misfits }) => misfits));
  const closest = scored.filter(({ misfits }) => misfits === fewest).map(({ version }) => version);
  const stated = closest.filter(({ minor }) => minor === from?.minor);
  return stated.length > 0 ? stated : closest;
}

function statedVersions(text: string): string[] {
  const emulated = EMULATION.exec(text)?.[1];
  const built = [...new Set(Array.from(text.matchAll(BUILD), (match) => match[1]!))].slice(0, 10);
  return emulated && !built.some((version) => version.includes(`${emulated}.`)) ? [emulated] : built;
}

type StatesOf = (name: string) => (State | null)[];

/** A switch that is off reads the same whether it was set or not, so the gates of its stage must tell. */
function switchesSet(samples: Sample[], statesOf: StatesOf): Sample[] {
  return samples.filter(({ name, on }) => {
    const stage = switchNamed(name)?.stage;
    if (!stage || on) return Boolean(stage);
    const usuallyOn = samples.filter((one) =>
      statesOf(one.name).every((state) => state?.stage === stage && state.default),
    );
    return usuallyOn.length >= 10 && usuallyOn.filter((one) => !one.on).length * 2 > usuallyOn.length;
  });
}

/** The gates in `/metrics` output, with the versions and the component that it may be from. Null if it has no gates. */
export function readRunning(text: string, index: RuleIndex, from: Target | null) {
  const samples = gateSamples(text);
  if (samples.length === 0) return null;
  const stated = statedVersions(text);
  const known = stated.flatMap((version) => resolveTarget(index.rules.releases, version) ?? []);
  const versions = known.length > 0 ? known : closestVersions(index, samples, from);
  const signed = SIGNATURES.filter(([, signature]) => signature.test(text));
  const component = signed.length === 1 ? signed[0]![0] : null;
  return { samples, stated, known, versions, component };
}

interface MetricsReading extends Reading {
  /** The gates at their default that a release refuses, should a config set them to it. */
  refusedBy(target: Target): string[];
}

/** Reads `/metrics` output as the settings that would give it: the gates that differ from their release's defaults. */
export function readMetrics({ file, text }: Input, index: RuleIndex, from: Target | null): MetricsReading | null {
  const running = readRunning(text, index, from);
  if (!running) return null;
  const { samples, stated, known, versions, component } = running;

  const statesOf: StatesOf = (name) => {
    const gate = index.gate('kubernetes', name);
    return versions.map((version) => (gate ? stateAt(gate, version, component) : null));
  };
  const switches = switchesSet(samples, statesOf);
  const usual = (state: State) => switches.find(({ name }) => name === switchFor(state)?.name)?.on ?? state.default;

  const minors = [...new Set(versions.map(({ minor }) => minor))];
  const release =
    known.length > 0
      ? listed(known.map(({ version }) => version))
      : minors.length > 1
        ? `one of ${minors[0]} to ${minors.at(-1)}`
        : minors[0];
  const unsure = `Whether it was set cannot be told: its default is not the same, or not known, in every version or component that these metrics (${release}) may be from.`;
  const sorted = { set: switches, unsure: [] as Sample[], foreign: [] as Sample[] };
  for (const sample of samples.filter(({ name }) => !SWITCHES.some((one) => one.name === name))) {
    const states = statesOf(sample.name).filter((state) => state !== null);
    const variants = index.gate('kubernetes', sample.name)?.componentDifferences ?? [];
    const others = component
      ? []
      : variants.filter((one) => minors.includes(one.release)).flatMap((one) => one.state ?? []);
    if (states.length === 0) sorted.foreign.push(sample);
    else if (states.every((state) => usual(state) === sample.on)) continue;
    else if ([...states, ...others].every((state) => usual(state) === !sample.on)) sorted.set = [...sorted.set, sample];
    else sorted.unsure.push(sample);
  }

  const settings = sorted.set.map(({ name, on, line }): Setting => {
    const removal = 'It is in a report of a running process.';
    return {
      kind: 'gate',
      component,
      name,
      value: String(on),
      range: { start: -line, end: -line },
      line,
      removal,
      list: 0,
    };
  });
  const named = new Set(settings.map(({ name }) => name));
  const skip = (chosen: Sample[], reason: string) =>
    chosen.map(({ name, line }) => ({ gate: name, file, line, reason }));
  const lacking = stated.length > known.length ? ` They name ${listed(stated)}, which the catalog lacks.` : '';
  const how = known.length > 0 ? 'as they state' : 'inferred from their gates and stages';
  const message = `These metrics are from ${release} (${how}).${lacking} Of ${counted(samples.length, 'gate')}, ${sorted.set.length} differ from the defaults, and only those are judged. The findings describe a running cluster: look for each setting in that component's flags or config file.`;
  return {
    file,
    outcome: 'judged',
    processes: [{ file, component, source: 'running', settings, branches: named.size < settings.length }],
    skipped: [
      ...skip(sorted.unsure, unsure),
      ...skip(
        sorted.foreign,
        `It was not observed in ${release}, so its default is not known. A vendor or a later patch may have added it.`,
      ),
    ],
    gaps: [],
    notices: [{ line: samples[0]!.line, message }],
    release: minors.length > 1 ? undefined : known.length === 1 ? known[0]!.version : minors[0],
    refusedBy: (target) =>
      index.gates.flatMap((gate) => {
        const states = gate.scope === 'kubernetes' && !named.has(gate.name) ? statesOf(gate.name) : [];
        const later = stateAt(gate, target, component);
        const isRefused = (state: State | null) =>
          state && (!later || (later.locked && later.default !== usual(state)));
        return states.some(isRefused) ? gate.name : [];
      }),
  };
}
