import { maxBy } from 'es-toolkit';
import { z } from 'zod';
import { STAGES, type Stage } from '@/lib/lifecycle/model';
import { compareVersions, minorOf, versionOrder } from '@/lib/lifecycle/version';
import { blocksOf, cellsOf, linesOf } from './markdown-blocks';

/** Beside the feature list, from 1.36. */
export const FEATURE_TABLE_PATH = 'test/compatibility_lifecycle/reference/feature_list.md';

export interface TableRow {
  /** Null for a gate that the version does not accept yet. */
  stage: Stage | null;
  locked: boolean;
  /** The first minor that had it on by default. The table goes on saying so after it is turned off again. */
  firstEnabled: string | null;
  requires: string[];
}

/** By the gates' real names, client-go's included. */
export type FeatureTable = Map<string, TableRow>;

const gateName = z.string().regex(/^[A-Za-z]\w*$/, 'not a gate name');
const splitAt = (separator: RegExp) => z.string().transform((cell) => cell.split(separator).filter(Boolean));

/** A symbol, and `1.34+`. */
const since = z
  .string()
  .regex(/^$|\d\.\d+\+?$/, 'not a release')
  .transform((cell) => /\d+\.\d+(?=\+?$)/.exec(cell)?.[0] ?? null);

/** `1.31`, `1.32–1.33` or `1.34–`. */
const range = z
  .string()
  .regex(/^\d+\.\d+(?:[–-](?:\d+\.\d+)?)?$/, 'not a range of releases')
  .transform((text) => {
    const [from = '', to = from] = text.split(/[–-]/);
    return { from, to: to || null };
  });
const ranges = splitAt(/, */).pipe(z.array(range));

// One bad row fails the whole file: passing over it would read as the gate's removal.
const rows = z
  .array(
    z.object({
      feature: gateName,
      enabled: since,
      locked: since,
      alpha: ranges,
      beta: ranges,
      ga: ranges,
      deprecated: ranges,
      dependencies: splitAt(/<br ?\/?>|[,\s]+/).pipe(z.array(gateName)),
    }),
  )
  .min(1, 'it has no table of gates');

function recordsIn(text: string): object[] {
  const lines = linesOf(text);
  const { start = 0, end = 0 } = blocksOf(lines).find(({ type }) => type === 'table') ?? {};
  const [headings = [], , ...body] = lines.slice(start, end).map(cellsOf);
  return body.map((cells) => Object.fromEntries(headings.map((heading, at) => [heading.toLowerCase(), cells[at]])));
}

export function parseFeatureTable(text: string, version: string): FeatureTable {
  const release = minorOf(version);
  const reached = (minor: string | null) => minor !== null && compareVersions(minor, release) <= 0;
  return new Map(
    rows.parse(recordsIn(text)).map((row) => {
      const inForce = STAGES.flatMap((stage) => row[stage].map((span) => ({ stage, ...span }))).filter(
        ({ from, to }) => reached(from) && compareVersions(release, to ?? release) <= 0,
      );
      const stage = maxBy(inForce.toReversed(), ({ from }) => versionOrder(from))?.stage ?? null;
      const firstEnabled = reached(row.enabled) ? row.enabled : null;
      return [row.feature, { stage, locked: reached(row.locked), firstEnabled, requires: row.dependencies }];
    }),
  );
}
