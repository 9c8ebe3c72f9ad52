import path from 'node:path';
import { groupBy } from 'es-toolkit';
import { z } from 'zod';
import { exampleObjects } from '@/lib/catalog/fields/assemble';
import type { FieldRows } from '@/lib/catalog/fields/rows';
import { readJsonLines } from '@/lib/catalog/json-lines';
import { inSpans } from '@/lib/lifecycle/api';
import type { CelFeature } from '@/lib/lifecycle/cel';
import type { FieldData } from '@/lib/lifecycle/fields';
import type { Case, Manifest } from './cases';

const text = { type: 'string', maxLength: 20 };
const entry = { type: 'object', properties: { name: text, namespace: text, weight: { type: 'number' } } };
const SCHEMA = {
  type: 'object',
  properties: {
    ...entry.properties,
    count: { type: 'integer' },
    labels: { type: 'object', maxProperties: 5, additionalProperties: text },
    entries: { type: 'array', maxItems: 5, items: entry },
  },
};

/** Each place where an API server compiles an expression, as what to add to a base. */
const PLACES: Record<string, (expression: string) => [base: string, add: object]> = {
  crd: (rule) => {
    const openAPIV3Schema = { properties: { spec: { ...SCHEMA, 'x-kubernetes-validations': [{ rule }] } } };
    return ['CustomResourceDefinition', { spec: { versions: [{ schema: { openAPIV3Schema } }] } }];
  },
  policy: (expression) => ['ValidatingAdmissionPolicy', { spec: { validations: [{ expression }] } }],
  webhook: (expression) => [
    'ValidatingWebhookConfiguration',
    { webhooks: [{ matchConditions: [{ name: 'a', expression }] }] },
  ],
  mutation: (test) => {
    const expression = `(${test}) ? Object{} : Object{}`;
    return ['MutatingAdmissionPolicy', { spec: { mutations: [{ applyConfiguration: { expression } }] } }];
  },
  'mutation variable': (expression) => [
    'MutatingAdmissionPolicy',
    { spec: { variables: [{ name: 'a', expression }] } },
  ],
  device: (expression) => ['DeviceClass', { spec: { selectors: [{ cel: { expression } }] } }],
};

/** Every feature's example and further expression, in each place that has its variables, and in each API version. */
export function celCasesOf(rows: FieldRows, features: CelFeature[]): Case[] {
  const more = readJsonLines(path.join(import.meta.dirname, 'cel-expressions.jsonl'), z.string());
  return [...new Set([...features.flatMap(({ example }) => example ?? []), ...more])].flatMap((expression) => {
    const own = /\bself\b/.test(expression)
      ? /crd/
      : /\b(?:authorizer|object)\b/.test(expression)
        ? /policy|webhook|mutation/
        : /./;
    return Object.entries(PLACES).flatMap(([place, wrap]) => {
      const [base, add] = wrap(expression);
      const manifests = own.test(place) ? (exampleObjects(rows, { base, add }) as Manifest[]) : [];
      return manifests.map((manifest) => ({ name: `${expression} (${place})`, manifest }));
    });
  });
}

/** Of the cases that share a name, the first whose API version the release serves; or else the first. */
export function servedIn(cases: Case[], version: string, { kinds }: FieldData): Case[] {
  const isServed = ({ manifest }: Case) =>
    kinds.some(
      (one) => one.apiVersion === manifest.apiVersion && one.kind === manifest.kind && inSpans(one.served, version),
    );
  return Object.values(groupBy(cases, ({ name }) => name)).map((same) => same.find(isServed) ?? same[0]!);
}
