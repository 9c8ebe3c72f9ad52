import { z } from 'zod';
import { PLATFORMS, type PlatformRow } from './platform';

const day = z.iso.date();
const minors = z.array(z.string().regex(/^1\.\d+$/)).min(1);
const flag = z.boolean().optional();

const sourced = z.object({
  platform: z.enum(PLATFORMS),
  says: z.string().optional(),
  source: z.string().regex(/^https:\/\/|@[\da-f]{40}$/),
  sourceDate: day.optional(),
  recorded: day.optional(),
  fromACopy: flag,
});

export const platformRowSchema: z.ZodType<PlatformRow> = z
  .discriminatedUnion('kind', [
    sourced.extend({
      kind: z.literal('version-map'),
      releases: minors,
      value: z.object({
        platformVersion: z.string(),
        released: day.optional(),
        supportEnds: day.optional(),
        extendedEnds: day.nullish(),
      }),
    }),
    sourced.extend({ kind: z.literal('policy'), value: z.object({ topic: z.string(), answer: z.string() }) }),
    sourced.extend({
      kind: z.enum(['gate', 'api']),
      name: z.string(),
      releases: minors.optional(),
      value: z.object({
        default: z.boolean(),
        component: z.string().optional(),
        when: z.string().optional(),
        techPreview: flag,
        devPreview: flag,
        userCanEnable: flag,
        resources: z.array(z.string()).optional(),
        firstReleaseOnly: flag,
      }),
    }),
  ])
  .refine((row) => row.sourceDate ?? row.recorded, 'A row needs a sourceDate, or the day that it was recorded.');
