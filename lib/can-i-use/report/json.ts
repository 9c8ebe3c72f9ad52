import { mapKeys, omit, uniq } from 'es-toolkit';
import type { Answer, Report } from '../model';
import { answerText } from './sentences';

/** A release goes by its Kubernetes version, on any platform, unless two that were asked about share one. */
export function reportJson(report: Report) {
  const { releases, targets, uses } = report;
  const areDistinct = uniq(Object.values(targets).map(({ version }) => version)).length === releases.length;
  const nameOf = (release: string) => (areDistinct ? targets[release]!.version : release);
  const named = <Value>(byRelease: Record<string, Value>) => mapKeys(byRelease, (_, release) => nameOf(release));
  const verdictOf = ({ outcomes, ineffective, turnOn }: Pick<Answer, 'outcomes' | 'ineffective' | 'turnOn'>) => ({
    outcomes: named(outcomes),
    ineffective: ineffective.map(nameOf),
    turnOn: named(turnOn),
  });
  return {
    answer: answerText(report),
    ...omit(report, ['charts']),
    ...verdictOf(report),
    releases: releases.map(nameOf),
    targets: named(targets),
    uses: uses.map((use) => ({
      ...use,
      ...verdictOf(use),
      refusedLater: use.refusedLater.map(nameOf),
      waitFor: named(use.waitFor),
    })),
  };
}
