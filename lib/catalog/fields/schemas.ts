import { z } from 'zod';
import { NODE_PARTS } from '@/lib/lifecycle/fields';

const strings = z.array(z.string());
const span = z.strictObject({ from: z.string().optional(), to: z.string().optional() });

const member = z.object({
  type: z.string().optional(),
  shape: z.enum(['list', 'map']).optional(),
  keepsZero: z.literal(true).optional(),
  lenient: z.literal(true).optional(),
  in: z.array(span).optional(),
});

export const apiReleaseSchema = z.object({ release: z.string(), preRelease: z.string().nullable() });
export const apiTypeSchema = z.object({ type: z.string(), members: z.record(z.string(), member) });

export const apiKindSchema = z.object({
  apiVersion: z.string(),
  kind: z.string(),
  type: z.string().nullable(),
  served: z.array(span),
  byDefault: z.boolean(),
});

const valueTest = z.strictObject({
  values: strings.optional(),
  pattern: z.string().optional(),
  ambiguousIp: z.boolean().optional(),
  moreThan: z.number().optional(),
  longerThan: z.number().optional(),
});

const need = span.extend({
  gate: z.string().nullable(),
  off: z.enum(['dropped', 'node-refused', 'rejected', 'not-served']),
  inverted: z.boolean().optional(),
  storedIn: strings.optional(),
});

export const fieldSchema = valueTest.extend({
  type: z.string(),
  path: z.string(),
  when: z
    .array(valueTest.extend({ path: z.string(), nameOf: z.string().optional(), not: z.boolean().optional() }))
    .optional(),
  kinds: strings.optional(),
  detail: z.string().optional(),
  needs: z.array(need),
  alsoNeeds: z.array(z.enum(NODE_PARTS)).optional(),
  support: z.partialRecord(z.enum(NODE_PARTS), z.string()).optional(),
  kubeletRefuses: z.boolean().optional(),
  instead: z.string().optional(),
  unvalidated: span.optional(),
  defaultValue: z.string().optional(),
  example: z.string().optional(),
});
