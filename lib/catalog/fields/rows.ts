import path from 'node:path';
import { z } from 'zod';
import { NODE_PARTS } from '@/lib/lifecycle/fields';
import { readJsonLines, writeJsonLines } from '../json-lines';
import { apiKindSchema, apiReleaseSchema, apiTypeSchema, fieldSchema } from './schemas';

const reason = z.string().min(1);
const object = z.record(z.string(), z.unknown());

const generatedRows = {
  'api-releases': apiReleaseSchema,
  'api-kinds': apiKindSchema.omit({ byDefault: true }),
  'api-types': apiTypeSchema,
  /** The gates that a field's or a kind's comment names in some release. */
  'api-gates': z.object({ type: z.string(), path: z.string(), gates: z.array(z.string()) }),
};

/** What to add to a base. */
export const exampleSchema = z.strictObject({ field: z.string(), base: z.string(), add: object });

const authoredRows = {
  /** Rows with no `when` take the place of what was generated for their path. `addedIn` adds a key that the types lack. */
  fields: fieldSchema.omit({ kubeletRefuses: true, example: true }).extend({ addedIn: z.string().optional(), reason }),
  /** Where the types mislead about what is served. */
  'served-kinds': apiKindSchema.omit({ type: true }).partial().extend({ apiVersion: z.string(), reason }),
  'node-support': fieldSchema
    .pick({ support: true, kubeletRefuses: true })
    .extend({ gate: z.string(), alsoNeeds: z.array(z.enum(NODE_PARTS)).min(1), reason }),
  'fieldless-gates': z.strictObject({ gate: z.string(), reason }),
  /** The least that an API server accepts of a kind, in each of these versions. Pages show the first. */
  'example-bases': z.strictObject({ base: z.string(), apiVersions: z.array(z.string()).min(1), object }),
  'field-examples': exampleSchema,
};

type Rows<Schemas extends Record<string, z.ZodType>> = { [Name in keyof Schemas]: z.output<Schemas[Name]>[] };
export type GeneratedFields = Rows<typeof generatedRows>;
export type FieldRows = GeneratedFields & Rows<typeof authoredRows>;

const readAll = <Schemas extends Record<string, z.ZodType>>(folder: string, schemas: Schemas) =>
  Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, readJsonLines(path.join(folder, `${name}.jsonl`), schema)]),
  ) as Rows<Schemas>;

export const readFieldRows = (bundle: string): FieldRows => ({
  ...readAll(path.join(bundle, 'generated'), generatedRows),
  ...readAll(path.join(bundle, 'authored'), authoredRows),
});

export function writeGeneratedFields(bundle: string, generated: GeneratedFields): void {
  for (const [name, rows] of Object.entries(generated)) {
    writeJsonLines(path.join(bundle, 'generated', `${name}.jsonl`), rows);
  }
}
