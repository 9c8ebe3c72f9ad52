import { mapValues, sumBy } from 'es-toolkit';
import { z } from 'zod';
import { RequestError } from '@/lib/queries/requests';

export const PAGE_SIZE = 20;

export const pageArgument = z
  .int({ error: 'Send a whole number, from 1.' })
  .min(1)
  .default(1)
  .describe('The `nextPage` of the previous answer.');

/** The lists are paged as one, in their order, so the first page has what matters most. */
export function paged(lists: Record<string, unknown[]>, page: number) {
  const pages = Math.max(1, Math.ceil(sumBy(Object.values(lists), (list) => list.length) / PAGE_SIZE));
  if (page > pages) throw new RequestError('bad-request', `There is no page ${page}. Send a page up to ${pages}.`);
  let start = (page - 1) * PAGE_SIZE;
  const shown: Record<string, unknown[]> = {};
  for (const [name, list] of Object.entries(lists)) {
    shown[name] = list.slice(Math.max(0, start), Math.max(0, start + PAGE_SIZE));
    start -= list.length;
  }
  return { ...shown, totals: mapValues(lists, (list) => list.length), page, nextPage: page < pages ? page + 1 : null };
}
