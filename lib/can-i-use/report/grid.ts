import { RuleIndex } from '@/lib/check/judge/rule-index';
import type { Outcome } from '@/lib/lifecycle/fields';
import { STAGES, type Stage } from '@/lib/lifecycle/model';
import { stateAt } from '@/lib/lifecycle/releases';
import type { FieldRules, Use } from '../model';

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
  runs: GridRun[];
}

export function gridOf(uses: Use[], releases: string[], rules: FieldRules): GridRow[] {
  const index = new RuleIndex(rules);
  return uses.map((use) => {
    const runs: GridRun[] = [];
    for (const release of releases) {
      const stages = use.gates.map((name) => stateAt(index.gate('kubernetes', name)!, index.target(release))?.stage);
      const [stage, outcome] = [STAGES.find((one) => stages.includes(one)) ?? null, use.outcomes[release]!];
      const ineffective = use.ineffective.includes(release);
      const last = runs.at(-1);
      if (last?.stage === stage && last.outcome === outcome && last.ineffective === ineffective)
        last.releases.push(release);
      else runs.push({ releases: [release], outcome, ineffective, stage });
    }
    return { use, runs };
  });
}
