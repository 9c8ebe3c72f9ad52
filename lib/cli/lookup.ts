import Table from 'cli-table3';
import colours from 'picocolors';
import { RequestError } from '@/lib/queries/requests';
import { remembered } from '@/lib/db/remembered';
import type { Snapshot } from '@/lib/db/snapshot';
import type { State } from '@/lib/lifecycle/model';
import { CatalogIndex } from '@/lib/search/catalog-index';
import { describeState } from '@/lib/text/wording';
import { UserError } from './user-error';

export interface LookupOptions {
  format: 'text' | 'json';
}

interface Answer {
  json: object;
  text: () => string[];
  exitCode?: number;
}

/** From one file, without opening the database. For an answer that also queries the notes, use `withCurrent`. */
export async function savedCatalog(): Promise<{ catalog: CatalogIndex; snapshot: Snapshot }> {
  const snapshot = await remembered('snapshot', async () => (await import('@/lib/db/snapshot')).currentSnapshot());
  return { catalog: new CatalogIndex(snapshot), snapshot };
}

/** Prints one answer: the API's JSON, or text. */
export async function printAnswer({ format }: { format: string }, find: () => Promise<Answer>): Promise<number> {
  try {
    const { json, text, exitCode = 0 } = await find();
    // JSON may carry C1 controls as they are, and some terminals obey them.
    const escaped = () =>
      JSON.stringify(json, null, 2).replace(
        /[\u007f-\u009f]/g,
        (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
      );
    console.log(format === 'json' ? escaped() : text().join('\n'));
    return exitCode;
  } catch (error) {
    throw error instanceof RequestError ? new UserError(error.fullMessage) : error;
  }
}

const STAGE_COLOURS = { alpha: colours.yellow, beta: colours.blue, ga: colours.green, deprecated: colours.magenta };

export const colouredState = (state: State | null): string =>
  (state ? STAGE_COLOURS[state.stage] : colours.dim)(describeState(state));

const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid middle';

/** Aligned columns without borders, so that they paste well. */
export function columns(rows: string[][]): string {
  const chars = Object.fromEntries(BORDERS.split(' ').map((border) => [border, '']));
  const table = new Table({ chars, style: { 'padding-left': 2, 'padding-right': 0, border: [] } });
  table.push(...rows);
  return table.toString().replace(/ +$/gm, '');
}
