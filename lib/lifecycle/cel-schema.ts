import { z } from 'zod';
import { CEL_PLACES, type CelFeature } from './cel';

export const celFeatureSchema: z.ZodType<CelFeature> = z.object({
  kind: z.enum(['global', 'member', 'syntax']),
  name: z.string().min(1),
  args: z.number().int().optional(),
  places: z.array(z.enum(CEL_PLACES)).optional(),
  from: z.string().nullable(),
  gate: z.string().optional(),
  basis: z.enum(['binary', 'source']),
  example: z.string().optional(),
});
