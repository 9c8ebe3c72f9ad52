import { uniqBy } from 'es-toolkit';
import { kubeadmId } from '@/lib/lifecycle/state';
import { isDowngrade } from '@/lib/lifecycle/way';
import { stateFor, unsetValue } from '@/lib/rules/effects';
import type { KnownGate } from '@/lib/rules/facts';
import type { Program, Receiver, Values } from '@/lib/rules/model';
import { givenTo, withOthers } from '@/lib/rules/receivers';
import { SWITCHES } from '@/lib/rules/switches';
import type { DefaultChange, GateFinding } from '../model';
import type { Route } from './route';

/** What decides the value of a gate that is not set by name. */
interface Baseline {
  way: Program[];
  values: Values;
}

function flipsOf({ from, to }: Route, gates: KnownGate[], { way, values }: Baseline): DefaultChange[] {
  return gates.flatMap((gate) => {
    const states = way.map((program) => stateFor(program, gate));
    return way.slice(1).flatMap(({ target: { version: release } }, step): DefaultChange[] => {
      const [before, after] = [states[step], states[step + 1]];
      const [was, is] = [before, after].map((state) => state && unsetValue(state, values));
      if (!before && is && !isDowngrade(from!, to)) return [{ gate: gate.name, release, default: true, added: true }];
      return typeof was === 'boolean' && is === !was ? [{ gate: gate.name, release, default: is }] : [];
    });
  });
}

/** The gates that nothing sets by name, and that turn on or off on the way for one of the processes. */
export function defaultChanges(route: Route, receivers: Receiver[], findings: GateFinding[]): DefaultChange[] {
  if (!route.from) return [];
  const { index, platform, stops } = route;
  const counting = findings.filter(({ code }) => code !== 'ignored');
  const set = new Set(counting.map(({ gate, component }) => (component === 'kubeadm' ? kubeadmId(gate) : gate)));
  const unset = (scope: string) => index.gates.filter((gate) => gate.scope === scope && !set.has(gate.name));

  const plain: Baseline = {
    way: stops.map((target) => ({ index, target, platform, component: null, scope: 'kubernetes', emulated: null })),
    values: new Map(),
  };
  const baselines = uniqBy(
    receivers
      .filter(({ component, gates, versionFlags }) => component !== 'kubeadm' && gates.length + versionFlags.length > 0)
      .map((receiver) => ({
        way: route.wayOf(receiver).map(({ emulated }, stop) => ({ ...plain.way[stop]!, emulated })),
        values: withOthers(receiver, givenTo(receiver, route.to.minor).values),
      })),
    ({ way, values }) =>
      String([...way.map(({ emulated }) => emulated?.minor), ...SWITCHES.map(({ name }) => values.get(name))]),
  );
  const flips = [
    ...(baselines.length > 0 ? baselines : [plain]).flatMap((baseline) =>
      flipsOf(route, unset('kubernetes'), baseline),
    ),
    ...(findings.some(({ component }) => component === 'kubeadm') ? flipsOf(route, unset('kubeadm'), plain) : []),
  ];
  const distinct = uniqBy(flips, (flip) => JSON.stringify(flip));
  return stops.flatMap(({ version }) => distinct.filter(({ release }) => release === version));
}
