import { RuleIndex } from '@/lib/rules/rule-index';
import type { Outcome } from '@/lib/lifecycle/fields';
import { STAGES, type Stage } from '@/lib/lifecycle/model';
import { stateAt } from '@/lib/lifecycle/releases';
import type { Answer, FieldRules, Use } from '../model';
import type { Shared } from './causes';

/** Neighbouring releases that do the same with a use. */
export interface GridRun {
  releases: string[];
  outcome: Outcome;
  /** The outcome is `works`, but what is stored takes no effect. */
  ineffective: boolean;
  /** The least mature of its gates' stages. Null where it has no gate in these releases. */
  stage: Stage | null;
}

export interface GridRow {
  use: Use;
  /** The other places that share its cause. */
  others: Pick<Use, 'file' | 'line'>[];
  runs: GridRun[];
}

export function gridOf(causes: Shared<Use>[], { targets }: Answer, rules: FieldRules): GridRow[] {
  const index = new RuleIndex(rules);
  return causes.map((same) => {
    const [use] = same;
    const runs: GridRun[] = [];
    for (const [release, { version }] of Object.entries(targets)) {
      const stages = use.gates.map((name) => stateAt(index.gate('kubernetes', name)!, index.target(version))?.stage);
      const [stage, outcome] = [STAGES.find((one) => stages.includes(one)) ?? null, use.outcomes[release]!];
      const ineffective = use.ineffective.includes(release);
      const last = runs.at(-1);
      if (last?.stage === stage && last.outcome === outcome && last.ineffective === ineffective)
        last.releases.push(release);
      else runs.push({ releases: [release], outcome, ineffective, stage });
    }
    return { use, others: same.slice(1).map(({ file, line }) => ({ file, line })), runs };
  });
}
