import type { BackTest, Forecast, Forecasts } from '@/lib/lifecycle/forecast';
import { counted } from './wording';

/** "Likely in 1.39", or "Overdue since 1.36". */
export const briefForecast = ({ release, overdueSince }: Forecast): string =>
  overdueSince ? `Overdue since ${overdueSince}` : `Likely in ${release}`;

export const describeForecast = ({ lockedSince, release, overdueSince }: Forecast): string =>
  overdueSince
    ? `Its removal is overdue: locked in ${lockedSince}, it would usually have gone in ${overdueSince}, and may go in any release from ${release}.`
    : `It is likely to be removed in ${release}, having been locked in ${lockedSince}.`;

/** How the estimates are made, and how many are overdue. */
export function describeForecasts({ forecasts, gap }: Forecasts): string {
  if (gap === null) return 'No removal has been seen yet to estimate from.';
  const overdue = [...forecasts.values()].filter(({ overdueSince }) => overdueSince).length;
  const late = `${overdue} of the ${forecasts.size} locked now ${overdue === 1 ? 'is' : 'are'} overdue, and may go in any release.`;
  return `Lately a locked gate has most often been removed ${counted(gap, 'release')} after its lock.${overdue > 0 ? ` ${late}` : ''}`;
}

export function describeBackTest({ hits, withinOne, total }: BackTest): string {
  if (total === 0) return 'There are too few past removals to test such estimates on.';
  const share = (count: number) => `${Math.round((100 * count) / total)}%`;
  return `In past releases ${share(hits)} of such estimates were exact (${hits} of ${total}), and ${share(withinOne)} were within one release.`;
}
