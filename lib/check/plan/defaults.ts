import { uniqBy } from 'es-toolkit';
import type { Target } from '@/lib/lifecycle/releases';
import { kubeadmId } from '@/lib/lifecycle/state';
import { stepsAlong } from '@/lib/lifecycle/way';
import { unsetValue, type Values } from '../judge/effects';
import { givenTo, withOthers } from '../judge/processes';
import { SWITCHES } from '../judge/switches';
import type { DefaultChange, Finding, Process } from '../model';
import type { KnownGate } from '../rules';
import type { Route } from './route';

/** What decides the value of a gate that is not set by name. */
interface Baseline {
  /** Each stop, with the states of the release that it emulates. */
  way: Target[];
  values: Values;
}

function flipsOf({ index }: Route, gates: KnownGate[], { way, values }: Baseline): DefaultChange[] {
  return gates
    .flatMap((gate) => stepsAlong(gate, way, index.rules.releases))
    .flatMap(({ gate, release, before, after }) => {
      const [was, is] = [before, after].map((state) => state && unsetValue(state, values));
      return typeof was === 'boolean' && is === !was ? { gate, release, default: is } : [];
    });
}

/** The gates that nothing sets by name, and that turn on or off on the way for one of the processes. */
export function defaultChanges(route: Route, processes: Process[], findings: Finding[]): DefaultChange[] {
  if (!route.from) return [];
  const counting = findings.filter(({ verdict }) => verdict !== 'ignored');
  const set = new Set(counting.map(({ gate, component }) => (component === 'kubeadm' ? kubeadmId(gate) : gate)));
  const unset = (scope: string) => route.index.gates.filter((gate) => gate.scope === scope && !set.has(gate.name));

  const plain: Baseline = { way: route.stops, values: new Map() };
  const baselines = uniqBy(
    processes
      .filter(({ receiver }) => receiver.component !== 'kubeadm')
      .map((process) => ({
        way: route.wayOf(process).map(({ target, emulated }) => ({ ...(emulated ?? target), version: target.version })),
        values: withOthers(process, givenTo(process, route.to.minor).values),
      })),
    ({ way, values }) => String([...way.map(({ minor }) => minor), ...SWITCHES.map(({ name }) => values.get(name))]),
  );
  const flips = [
    ...(baselines.length > 0 ? baselines : [plain]).flatMap((baseline) =>
      flipsOf(route, unset('kubernetes'), baseline),
    ),
    ...(findings.some(({ component }) => component === 'kubeadm') ? flipsOf(route, unset('kubeadm'), plain) : []),
  ];
  const distinct = uniqBy(flips, (flip) => JSON.stringify(flip));
  return route.stops.flatMap(({ version }) => distinct.filter(({ release }) => release === version));
}
