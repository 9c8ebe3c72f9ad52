import path from 'node:path';
import { z } from 'zod';
import { BUNDLE_DIR } from '@/lib/catalog/bundle';
import { readJsonLines, writeJsonLines } from '@/lib/catalog/json-lines';
import { compareVersions } from '@/lib/lifecycle/version';
import type { Observation } from '@/lib/sources/observation';

/** The gates that the feature list is known to have held, each with the first version seen to list it. */
export type ListedGates = Map<string, string>;

const fileIn = (bundleDir: string) => path.join(bundleDir, 'listed-gates.jsonl');
const row = z.object({ gate: z.string(), since: z.string() });

export const readListedGates = (bundleDir = BUNDLE_DIR): ListedGates =>
  new Map(readJsonLines(fileIn(bundleDir), row).map(({ gate, since }) => [gate, since]));

export const writeListedGates = (listed: ListedGates, bundleDir = BUNDLE_DIR): void =>
  writeJsonLines(
    fileIn(bundleDir),
    [...listed.keys()].sort().map((gate) => ({ gate, since: listed.get(gate) })),
  );

/** Adds what these observations show. They must have been made from feature lists. */
export function withListedIn(listed: ListedGates, observations: Observation[]): ListedGates {
  const all = new Map(listed);
  for (const { version, gates } of observations) {
    for (const [name, { carriedFrom, unlisted }] of Object.entries(gates)) {
      if (!carriedFrom && !unlisted && compareVersions(version, all.get(name) ?? version) <= 0) all.set(name, version);
    }
  }
  return all;
}
