import { OUTCOMES, type Outcome } from '@/lib/lifecycle/fields';
import type { NotJudged, Report, Use } from './model';

type Judged = Pick<Use, 'outcomes' | 'ineffective'>;
export type Failure = Exclude<Outcome, 'works'> | 'ineffective';

export const worstOf = (outcomes: Outcome[]): Outcome =>
  OUTCOMES.findLast((outcome) => outcomes.includes(outcome)) ?? 'works';

/** Null where it works on that release. */
export function failureOn({ outcomes, ineffective }: Judged, release: string): Failure | null {
  const outcome = outcomes[release]!;
  return outcome !== 'works' ? outcome : ineffective.includes(release) ? 'ineffective' : null;
}

export const fails = (judged: Judged): boolean =>
  Object.keys(judged.outcomes).some((release) => failureOn(judged, release));

/** Whether some release does worse than lose a field: the object, or what is made from it, is refused. */
export const isRefused = ({ outcomes, refusedLater }: Use): boolean =>
  refusedLater.length > 0 || Object.values(outcomes).some((outcome) => outcome !== 'works' && outcome !== 'dropped');

/** Documents that are read, though they are not ours to judge. */
export const isHarmless = (cause: NotJudged['cause']): boolean =>
  cause === 'custom-resource' || cause === 'not-an-object';

export const isUnderstood = ({ notJudged, notices }: Report): boolean =>
  !notices.some(({ unread }) => unread) && notJudged.every(({ cause }) => isHarmless(cause));

/** Whether all of the input was understood, and some of it was an object. */
export const isComplete = (report: Report): boolean =>
  isUnderstood(report) && (report.objects > 0 || report.notJudged.some(({ kind }) => kind !== null));
