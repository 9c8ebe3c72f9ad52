import { z } from 'zod';
import type { Facts } from '@/lib/catalog/inputs';
import { BARE_NOTE } from '@/lib/catalog/bundle';
import { featureFactsSchema } from '@/lib/lifecycle/feature-schema';
import { AUDIENCES, FATES, STAGES, type Note } from '@/lib/lifecycle/model';
import { OPTION_BASES, OPTION_COMPONENTS, OPTION_KINDS, type Option } from '@/lib/lifecycle/options';
import { gatePageSchema } from '@/lib/sources/gate-pages';
import { kepFileSchema, planRevisionSchema } from '@/lib/sources/keps';
import { kubeadmRowSchema } from '@/lib/sources/kubeadm-page';
import { observationSchema } from '@/lib/sources/observation';
import { releaseDatesSchema } from '@/lib/sources/release-schedule';
import { damagedDatabase, newerDatabase } from './errors';

/** Of the JSON that holds the user's data. It goes up when an earlier release would misread what is written. */
export const STORED_VERSION = 1;

export function validated<T>(schema: z.ZodType<T>, value: unknown): T {
  const { success, data } = schema.safeParse(value);
  if (!success) throw damagedDatabase();
  return data;
}

export function parseStored<T>(schema: z.ZodType<T>, json: string, version: number): T {
  if (version > STORED_VERSION) throw newerDatabase();
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    throw damagedDatabase();
  }
}

const strings = z.array(z.string());

const syncedNote = z
  .object({
    id: z.string(),
    release: z.string().regex(/^\d+\.\d+$/),
    prs: z.array(z.number()),
    author: z.string().nullable(),
    kinds: strings,
    sigs: strings,
    keps: z.array(z.number()),
    actionRequired: z.boolean(),
    withdrawn: z.boolean().optional(),
    backports: strings,
    text: z.string().nullable(),
    textSource: z.string().nullable(),
  })
  .transform(({ id, release, ...facts }): Note => ({ ...BARE_NOTE, id, release, ...facts }));

export const FACT_SCHEMAS: { [Kind in keyof Facts]: z.ZodType<Facts[Kind]> } = {
  observations: z.array(observationSchema),
  pages: z.array(gatePageSchema),
  kubeadm: z.array(kubeadmRowSchema),
  keps: z.array(kepFileSchema),
  planRevisions: z.array(planRevisionSchema),
  dates: z.array(releaseDatesSchema),
  notes: z.array(syncedNote),
};

/** The newest commit that was synced from each checkout. `isLatest` ends when facts of unknown age come after it. */
export const commitsSchema = z.record(z.string(), z.object({ time: z.number(), isLatest: z.boolean() }));

// The catalog's JSON columns. Their version is `Status.buildHash`: another program derives them anew.

const text = z.string().nullable();
const state = z.object({ stage: z.enum(STAGES), default: z.boolean().nullable(), locked: z.boolean().nullable() });

export const erratumJson = z.object({ documented: state.nullable(), observed: state.nullable() });

export const kepJson = kepFileSchema
  .pick({ participatingSigs: true, milestones: true })
  .extend({ plannedGates: strings });

export const gateJson = z.object({
  fate: z
    .object({
      kind: z.enum(FATES),
      successor: text,
      setting: text,
      reason: text,
      needsConfig: z.literal(true).optional(),
    })
    .nullable(),
  possibleBackports: strings,
  feature: featureFactsSchema.nullable(),
  doubts: z.array(z.object({ release: z.string(), reason: z.string() })),
});

export const noteJson = z.object({ backports: strings, audience: z.array(z.enum(AUDIENCES)) });

const optionEvent = z.looseObject({ release: z.string(), basis: z.enum(OPTION_BASES) }).optional();

export const optionJson: z.ZodType<Option> = z.looseObject({
  component: z.enum(OPTION_COMPONENTS),
  kind: z.enum(OPTION_KINDS),
  name: z.string(),
  runs: z.array(z.object({ added: optionEvent, removed: optionEvent })),
});
