import { groupBy } from 'es-toolkit';
import type { Reading, Setting } from '@/lib/input/model';
import { holdsVariable } from '@/lib/input/templates';
import { stateAt } from '@/lib/lifecycle/releases';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import { dialectOf, readGates, type ReadGate } from '@/lib/rules/gate-list';
import type { Receiver } from '@/lib/rules/model';
import { switchFor } from '@/lib/rules/switches';
import type { GateFinding, Report, SettingFinding } from './model';
import type { Route } from './plan/route';

type Use = ReadGate & { receiver: Receiver };

const placeOf = (file: string, { range }: Setting): string => `${range.start} ${file}`;

/** A kubelet's flags and files are merged, and an installer merges a cluster's gates with each component's. */
const circlesOf = ({ component, file }: Receiver): [own: string[], merged: string[]] => {
  const kubelet = component === 'kubelet' ? ['kubelet'] : [];
  const [any, all] = [`any in ${file}`, `all in ${file}`];
  return [
    [...kubelet, any, ...(component ? [] : [all])],
    [...kubelet, component ? all : any],
  ];
};

/** Finds a process's own settings of a gate, and those that may be merged with them. */
function usesOf(route: Route, receivers: Receiver[]) {
  const uses = new Map<Receiver | string, Map<string, Use[]>>();
  for (const receiver of receivers.filter(({ source }) => source !== 'running')) {
    for (const gate of readGates(receiver, dialectOf(receiver, route.to.minor))) {
      for (const circle of [receiver, ...circlesOf(receiver)[0]]) {
        const named = uses.get(circle) ?? uses.set(circle, new Map()).get(circle)!;
        const name = gate.name.replace(/^kube:/, '');
        (named.get(name) ?? named.set(name, []).get(name)!).push({ ...gate, receiver });
      }
    }
  }
  return (circles: (Receiver | string)[], name: string) => circles.map((circle) => uses.get(circle)?.get(name) ?? []);
}

function timingReason({ safeFrom, goneBy, verdict, kind }: SettingFinding, running: string): string | null {
  if (kind !== 'gate' && goneBy === running)
    return `${running} refuses it too, so the file may be for an older release.`;
  if (safeFrom === running) return null;
  if (safeFrom) return `It makes a difference before ${safeFrom}. Delete it once that runs.`;
  if (verdict === 'unknown' || verdict === 'invalid') return 'It is to be corrected, and only you know what was meant.';
  return kind === 'gate'
    ? 'Deleting it changes what the component does, which is for you to decide.'
    : `It is not known to do nothing in ${running}, so deleting it is for you to decide.`;
}

/**
 * Gives each error and warning its edit. That is a deletion only where a parser has shown the setting, deleting it
 * changes nothing on any release of the way, and nothing else in the input bears on it.
 */
export function proveEdits(
  route: Route,
  report: Pick<Report, 'findings' | 'options' | 'receivers'>,
  readings: Reading[],
) {
  const { findings, options, receivers } = report;
  const running = route.from!;
  const usesIn = usesOf(route, receivers);
  const statedRelease = new Map(readings.flatMap(({ file, release }) => (release ? [[file, release]] : [])));

  function gateReason({ gate: name, code, setting, process }: GateFinding): string | null {
    const receiver = receivers[process]!;
    const { gates, branches, versionFlags, component } = receiver;
    const on = usesIn([receiver], name)[0]!.find((use) => use.setting === setting)?.on;
    const gate = route.index.gate('kubernetes', name) ?? route.index.gate('kubeadm', name);
    const states = route.stops.flatMap((stop) => (gate && stateAt(gate, stop)) ?? []);
    if (code === 'ignored' && (setting.ignored || states.some((state) => state.default !== on)))
      return 'It has no effect here, but may be meant for where the component reads it.';
    const mayVary = versionFlags.length > 0 || states.some(({ locked }) => !locked);
    if (mayVary && (branches || gates.some((one) => holdsVariable(one.name))))
      return 'A variable or a branch beside it may set the same gate, or all gates of its stage.';
    if (gates.some((one) => one.name.startsWith('kube:') !== setting.name.startsWith('kube:')))
      return 'Its flags mix gates with and without the kube: prefix.';
    if (component === 'kubeadm' && gates.some(({ list }) => list !== setting.list))
      return 'kubeadm takes only its last flag, so an earlier one could come into force.';
    for (const other of new Set([name, ...states.flatMap((state) => switchFor(state)?.name ?? [])])) {
      for (const uses of usesIn(circlesOf(receiver)[1], other)) {
        const rival = uses.find((use) => use.receiver !== receiver && (other !== name || use.on !== on));
        if (rival) return `It may be merged with ${other} at ${rival.receiver.file}:${rival.setting.line}.`;
      }
    }
    return null;
  }

  function reasonToKeep(finding: SettingFinding | GateFinding): string | null {
    const { setting, file } = finding;
    if (finding.running) return 'It is in a report of a running process. Change the config that starts it.';
    if (finding.severity === 'info') return 'It is shared with a component that accepts it.';
    const stated = statedRelease.get(file);
    const isOlder = stated && compareVersions(minorOf(stated), running.minor) < 0;
    return (
      setting.doubt ??
      timingReason(finding, running.version) ??
      (typeof setting.removal === 'string' ? `${setting.removal} Delete it by hand, if that is safe.` : null) ??
      (isOlder ? `Its file says that it is for ${stated}. Check it with --from ${minorOf(stated)}.` : null) ??
      ('gate' in finding ? gateReason(finding) : null)
    );
  }

  const judged = new Set([...findings, ...options].map(({ setting }) => setting));
  /** A repetition that it overrides would only come into view, and be refused in its turn. */
  function repetitionsOf({ gate, setting, process }: GateFinding): Use[] {
    const receiver = receivers[process]!;
    const on = usesIn([receiver], gate)[0]!.find((use) => use.setting === setting)?.on;
    return usesIn([receiver.merge ? 'kubelet' : receiver], gate)[0]!.filter(
      (use) => !judged.has(use.setting) && use.on === on && use.receiver.merge?.kubelet === receiver.merge?.kubelet,
    );
  }

  // One text may be read for several processes.
  const places = groupBy([...findings, ...options], ({ file, setting }) => placeOf(file, setting));
  for (const shared of Object.values(places).filter((all) => all.some(({ severity }) => severity !== 'info'))) {
    const unsafe = shared.map(reasonToKeep).find(Boolean);
    for (const finding of shared) {
      const repetitions = !unsafe && 'gate' in finding ? repetitionsOf(finding) : [];
      const others = repetitions.filter(({ setting }) => typeof setting.removal !== 'string' && !setting.doubt);
      finding.edit = unsafe ? { unsafe } : { remove: [finding, ...others].map(({ setting }) => setting) };
    }
  }
}
