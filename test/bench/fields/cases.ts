import path from 'node:path';
import { uniqBy } from 'es-toolkit';
import { exampleObjects } from '@/lib/catalog/fields/assemble';
import { exampleSchema, type FieldRows } from '@/lib/catalog/fields/rows';
import { readJsonLines } from '@/lib/catalog/json-lines';

export interface Manifest {
  apiVersion: string;
  kind: string;
  spec?: object;
}

/** Every example and further case in each API version; a Pod's also in a Deployment, and a Job's in a CronJob. */
export function casesOf(rows: FieldRows): { name: string; manifest: Manifest }[] {
  const more = readJsonLines(path.join(import.meta.dirname, 'more-cases.jsonl'), exampleSchema);
  const cases = [...rows['field-examples'], ...more].flatMap(({ field, base, add }) => {
    const wrapped = [
      ...(base === 'Pod' ? [{ base: 'Deployment', add: { spec: { template: add } } }] : []),
      ...(base === 'Job' ? [{ base: 'CronJob', add: { apiVersion: 'batch/v1', spec: { jobTemplate: add } } }] : []),
    ];
    return [{ base, add }, ...wrapped]
      .flatMap((example) => exampleObjects(rows, example) as Manifest[])
      .map((manifest) => ({ name: `${field} (${manifest.apiVersion} ${manifest.kind})`, manifest }));
  });
  return uniqBy(cases, ({ name }) => name);
}
