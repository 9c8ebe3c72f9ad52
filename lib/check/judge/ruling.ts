import type { Basis, Scope } from '@/lib/lifecycle/model';
import type { Target } from '@/lib/lifecycle/releases';
import { sameState } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';
import { describeState } from '@/lib/text/wording';
import { gatePath } from '@/lib/urls';
import { VERDICTS, type Component, type Ruling, type Verdict } from '../model';
import type { GateRule } from '../rules';
import { basisIn, stateIn, type Rulebook } from './rulebook';

/** The program that a setting is judged for. */
export interface Judge {
  book: Rulebook;
  target: Target;
  component: Component | null;
  scope: Scope;
  /** The older release that it emulates. */
  emulated: Target | null;
}

const DOUBTS: Partial<Record<Basis, string>> = {
  provisional: 'This rests on provisional data.',
  docs: 'This rests on what is documented, and is not verified.',
  notes: 'This rests on release notes, and is not verified.',
};

/** Between two observed patches that differ, the change may have come before the target. */
function patchDoubt(gate: GateRule, { book, target }: Judge): string | undefined {
  if (target.version === target.observed) return;
  const next = book.patchesOf(target.minor).find(({ version }) => compareVersions(version, target.version) > 0);
  if (!next || sameState(stateIn(gate, next), stateIn(gate, target))) return;
  const later = describeState(stateIn(gate, next));
  return `That was observed in ${target.observed}; by ${next.version} it had changed (${later}).`;
}

export interface Grounds {
  statement: string;
  fix?: string | null;
  since?: string | null;
  gate?: GateRule;
  /** Turns a refusal into a warning. */
  unsure?: boolean;
}

export function rule(judge: Judge, verdict: Verdict, { statement, fix, since, gate, unsure }: Grounds): Ruling {
  const { target } = judge;
  const basis = gate ? basisIn(gate, target) : target.basis;
  return {
    verdict,
    severity: unsure ? 'warning' : VERDICTS[verdict].severity,
    statement: [statement, gate && patchDoubt(gate, judge), DOUBTS[basis]].filter(Boolean).join(' '),
    fix: fix ?? null,
    since: since ?? null,
    link: gate ? gatePath(gate.name, since ?? undefined) : null,
    basis,
  };
}
