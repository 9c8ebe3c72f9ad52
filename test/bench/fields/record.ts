// What real API servers did with each case, kept so that `npm test` needs none.
import path from 'node:path';
import { groupBy, uniq } from 'es-toolkit';
import { z } from 'zod';
import { readJsonLines, writeJsonLines } from '@/lib/catalog/json-lines';
import { OUTCOMES, type Outcome } from '@/lib/lifecycle/fields';

/** A run is a version and a setting: `1.32.3 beta`. */
interface Sighting {
  name: string;
  run: string;
  outcome: Outcome;
}

const FIELD_ANSWERS = path.join(import.meta.dirname, 'server-answers.jsonl');
export const CEL_ANSWERS = path.join(import.meta.dirname, 'cel-answers.jsonl');

/** The first row names the runs. Each other has a case's name, and the first letter of its outcome in each run. */
export function writeRecord(sightings: Sighting[], file = FIELD_ANSWERS): void {
  const cases = Object.entries(groupBy(sightings, ({ name }) => name));
  writeJsonLines(file, [
    uniq(sightings.map(({ run }) => run)),
    ...cases.map(([name, runs]) => [name, runs.map(({ outcome }) => outcome[0]).join('')]),
  ]);
}

export function readRecord(file = FIELD_ANSWERS): Sighting[] {
  const [runs = [], ...rows] = readJsonLines(file, z.array(z.string()));
  return rows.flatMap(([name = '', letters = '']) =>
    runs.map((run, index) => ({ name, run, outcome: OUTCOMES.findLast((one) => one[0] === letters[index])! })),
  );
}
