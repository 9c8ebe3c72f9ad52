import { groupBy, memoize } from 'es-toolkit';
import { stateAt, type Target } from '@/lib/lifecycle/releases';
import { holdsVariable } from '../extract/templates';
import type { RuleIndex } from '../judge/rule-index';
import { switchFor } from '../judge/switches';
import type { Finding, Invocation } from '../model';
import { componentOf, gateOf, isOn, type Use } from './settings';

/** A kubelet's flags and files are merged, and an installer merges a cluster's gates with each component's. */
function mayBeMerged(one: Use, other: Use): boolean {
  const [mine, theirs] = [componentOf(one.invocation), componentOf(other.invocation)];
  if (one.invocation === other.invocation || theirs === undefined || other.invocation.source === 'running')
    return false;
  return (
    (mine === 'kubelet' && theirs === 'kubelet') || (one.file === other.file && (mine === null || theirs === null))
  );
}

function timingReason({ safeFrom, verdict }: Finding, running: string): string | null {
  if (safeFrom === running) return null;
  if (safeFrom) return `It makes a difference before ${safeFrom}. Delete it once that runs.`;
  return verdict === 'unknown' || verdict === 'invalid'
    ? 'It is to be corrected, and only you know what was meant.'
    : 'Deleting it changes what the component does, which is for you to decide.';
}

/** Tells why a setting must stay, or null if deleting it changes nothing on any release of the way. */
export function safetyOf(
  uses: Use[],
  index: RuleIndex,
  way: Target[],
): (use: Use, findings: Finding[]) => string | null {
  const byGate = groupBy(uses, ({ entry }) => `=${gateOf(entry)}`);
  const traitsOf = memoize((invocation: Invocation) => {
    const entries = invocation.assignments.flatMap((assignment) => assignment.entries);
    return {
      hasVariable: entries.some(({ name }) => holdsVariable(name)),
      hasPrefixes: new Set(entries.map(({ name }) => name.startsWith('kube:'))).size > 1,
      isEmulating: invocation.emulatedVersions.length > 0,
    };
  });
  const differing = memoize((setting: string) => {
    const [name, on] = setting.split(' ');
    return (byGate[`=${name}`] ?? []).filter(({ entry }) => String(isOn(entry)) !== on);
  });

  function contextReason(use: Use, isIgnored: boolean): string | null {
    const { invocation, entry } = use;
    const { hasVariable, hasPrefixes, isEmulating } = traitsOf(invocation);
    const gate = index.gate('kubernetes', gateOf(entry)) ?? index.gate('kubeadm', gateOf(entry));
    const states = way.flatMap((stop) => (gate && stateAt(gate, stop)) ?? []);
    if (isIgnored && states.some((state) => state.default !== isOn(entry)))
      return 'It has no effect here, but may be meant for the config file.';
    if ((hasVariable || invocation.branches) && (isEmulating || states.some(({ locked }) => !locked)))
      return 'A variable or a branch beside it may set the same gate, or all gates of its stage.';
    if (hasPrefixes) return 'Its flags mix gates with and without the kube: prefix.';
    if (componentOf(invocation) === 'kubeadm' && invocation.assignments.length > 1)
      return 'kubeadm takes only its last flag, so an earlier one could come into force.';
    const switches = states.flatMap((state) => byGate[`=${switchFor(state)?.name}`] ?? []);
    const rival = [...differing(`${gateOf(entry)} ${isOn(entry)}`), ...switches].find((other) =>
      mayBeMerged(use, other),
    );
    return rival ? `It may be merged with ${gateOf(rival.entry)} at ${rival.file}:${rival.entry.line}.` : null;
  }

  return (use, findings) => {
    const { receiver, source } = use.invocation;
    if (source === 'running') return 'It is in a report of a running process. Change the config that starts it.';
    if (typeof receiver === 'string' || findings.length === 0) return 'It is shared with something that is not judged.';
    if (use.entry.inVariable) return 'It is in a variable, which may be used elsewhere too.';
    if (use.entry.doubt) return use.entry.doubt;
    const reason = findings.map((finding) => timingReason(finding, way[0]!.version)).find(Boolean);
    if (reason) return reason;
    if (findings.some(({ severity }) => severity === 'info')) return 'It is shared with a component that accepts it.';
    if (receiver.guessed) return 'It is not certain that a Kubernetes component receives it.';
    return contextReason(use, findings[0]!.verdict === 'ignored');
  };
}
