import { groupBy } from 'es-toolkit';
import { changesOf } from '@/lib/lifecycle/options';
import { stateAt } from '@/lib/lifecycle/releases';
import { kubeadmId } from '@/lib/lifecycle/state';
import type { ActionNote } from '@/lib/rules/facts';
import type { Concern, Finding, Report } from '../model';
import type { Route } from './route';

/** Tells whom a note concerns, and for which of the input's gates it is a task. */
export function noteSorter(
  { index }: Route,
  { findings, options, receivers }: Pick<Report, 'findings' | 'options' | 'receivers'>,
) {
  const byGate = groupBy(
    findings.filter(({ code }) => code !== 'ignored'),
    ({ gate, component }) => `=${component === 'kubeadm' ? kubeadmId(gate) : gate}`,
  );
  const removals = groupBy(
    index.rules.options.options.flatMap(changesOf).filter(({ change, event }) => change === 'removed' && event.pr),
    ({ event }) => event.pr!,
  );
  const found = new Set(options.map(({ component, kind, name }) => `${component} ${kind} ${name}`));
  // A lone --feature-gates does not show a component's other flags.
  const seen = new Set(
    receivers.flatMap((one) =>
      one.options.flatMap(({ component, kind, name }) => (name === 'feature-gates' ? [] : `${component} ${kind}`)),
    ),
  );

  function concernOf(note: ActionNote): Concern {
    const removed = note.prs.flatMap((pr) => removals[pr] ?? []).map(({ option }) => option);
    if (removed.some(({ component, kind, name }) => found.has(`${component} ${kind} ${name}`))) return 'input';
    if (note.audience.length > 0 && !note.audience.includes('operator')) return 'others';
    if (removed.length > 0 && removed.every(({ component, kind }) => seen.has(`${component} ${kind}`))) return 'others';
    if (note.gates.length === 0) return 'everyone';
    const gates = index.gates.filter(({ name }) => note.gates.includes(name));
    return gates.some((gate) => stateAt(gate, index.target(note.release))?.default) ? 'defaults' : 'others';
  }

  return (note: ActionNote): { concerns: Concern; settings: Finding[] } => {
    const isForPlugins = note.audience.length > 0 && note.audience.every((one) => one === 'extension-author');
    const settings = isForPlugins ? [] : note.gates.flatMap((gate) => byGate[`=${gate}`] ?? []);
    return { concerns: settings.length > 0 ? 'input' : concernOf(note), settings };
  };
}
