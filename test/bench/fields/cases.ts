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

export interface Case {
  name: string;
  manifest: Manifest;
}

/**
 * The cases of one file, or else every example and further case. Each is made in each API version; a Pod's also in a
 * Deployment and a StatefulSet, and a Job's in a CronJob.
 */
export function casesOf(rows: FieldRows, file?: string): Case[] {
  const written = readJsonLines(file ?? path.join(import.meta.dirname, 'more-cases.jsonl'), exampleSchema);
  const cases = [...(file ? [] : rows['field-examples']), ...written].flatMap(({ field, base, add }) => {
    const wrapped = [
      ...(base === 'Pod'
        ? ['Deployment', 'StatefulSet'].map((kind) => ({ base: kind, add: { spec: { template: add } } }))
        : []),
      ...(base === 'Job' ? [{ base: 'CronJob', add: { apiVersion: 'batch/v1', spec: { jobTemplate: add } } }] : []),
    ];
    return [{ base, add }, ...wrapped]
      .flatMap((example) => exampleObjects(rows, example) as Manifest[])
      .map((manifest) => ({ name: `${field} (${manifest.apiVersion} ${manifest.kind})`, manifest }));
  });
  return uniqBy(cases, ({ name }) => name);
}
