import { z } from 'zod';

/** What someone who needs a gate or a note would type: a wish, what they see go wrong, or an error message. Model-written. */
export const symptomSchema = z.object({
  /** A gate's name or a note's id. */
  about: z.string(),
  /** The gate's state when people meet it. A wish is met while what it wishes for is not to be had. */
  when: z.enum(['off', 'on']).optional(),
  kind: z.enum(['symptom', 'error', 'wish']),
  text: z.string().min(1),
  /** Where an error's wording was read: a component's binary with its release, or a repository's file. */
  readIn: z.string().optional(),
});

export type Symptom = z.infer<typeof symptomSchema>;
