import { z } from 'zod';
import { OPTION_BASES, OPTION_COMPONENTS, OPTION_KINDS } from '@/lib/lifecycle/options';

const minor = z.string().regex(/^1\.\d+$/);
const id = { component: z.enum(OPTION_COMPONENTS), kind: z.enum(OPTION_KINDS), name: z.string().min(1) };
const event = z.strictObject({ release: minor, basis: z.enum(OPTION_BASES), pr: z.int().optional() });

/** A minor that the facts cover, and the version whose binaries were probed. */
export const optionReleaseSchema = z.strictObject({ release: minor, probed: z.string().nullable() });

/** What the binaries said of one option. Each list holds probed minors; a run of them is written `1.17-1.25`. */
export const probedOptionSchema = z.strictObject({
  ...id,
  accepted: z.string(),
  deprecated: z.string().optional(),
  prefersConfigFile: z.string().optional(),
});

/** What no binary can say, for each of `names` in each of `components`. */
export const authoredOptionSchema = z.strictObject({
  components: z.array(id.component).min(1),
  kind: id.kind,
  names: z.array(id.name).min(1),
  added: event.optional(),
  removed: event.optional(),
  deprecatedIn: minor.optional(),
  inertFrom: minor.optional(),
  replacement: z.string().optional(),
  advice: z.string().optional(),
  needsGate: z.strictObject({ name: z.string(), from: minor, off: z.literal(true).optional() }).optional(),
  backportedTo: minor.optional(),
});

export type ProbedOption = z.infer<typeof probedOptionSchema>;
export type AuthoredOption = z.infer<typeof authoredOptionSchema>;

export interface OptionRows {
  releases: z.infer<typeof optionReleaseSchema>[];
  probed: ProbedOption[];
  authored: AuthoredOption[];
}
