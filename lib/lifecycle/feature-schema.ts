import { z } from 'zod';
import { CONFIG_KINDS, type FeatureFacts } from './feature-facts';

const words = z.string().min(1);
const minor = z.string().regex(/^1\.\d+$/);

const configNeed = z.strictObject({
  kind: z.enum(CONFIG_KINDS),
  name: words,
  component: words.optional(),
  value: words.optional(),
  file: words.optional(),
  from: minor.optional(),
  to: minor.optional(),
});

export const featureFactsSchema = z.strictObject({
  config: z.array(configNeed).min(1).optional(),
  effect: words.optional(),
  caution: words.optional(),
  ends: words.optional(),
  keeps: words.optional(),
  plan: words.optional(),
  arrivesIn: minor.optional(),
  goneIn: minor.optional(),
  alwaysIn: minor.optional(),
  since: minor.optional(),
  reason: words,
}) satisfies z.ZodType<FeatureFacts>;

/** A line of `features.jsonl`. A gate has at most one. */
export const featureRowSchema = featureFactsSchema.extend({ gate: words });
