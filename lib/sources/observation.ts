import { z } from 'zod';
import { STAGES } from '@/lib/lifecycle/model';

const state = z.object({
  stage: z.enum(STAGES),
  default: z.boolean().nullable(),
  locked: z.boolean().nullable().default(null),
});

const observedGate = state.extend({
  kep: z.number().optional(),
  requires: z.array(z.string()).optional(),
  /** Set where this version's source could not show the gate, or its dependencies, and an earlier one's stand in. */
  carriedFrom: z.string().optional(),
  requiresCarriedFrom: z.string().optional(),
  /** Only feature_list.md had it, so a list that lacks it does not mean that it was removed. */
  unlisted: z.boolean().optional(),
});

const states = z.record(z.string(), state);

/** The gates that one Kubernetes version accepts. It is complete: a name that it lacks is refused. */
export const observationSchema = z.object({
  version: z.string().regex(/^\d+\.\d+\.\d+$/),
  basis: z.enum(['binary', 'source', 'provisional']),
  gates: z.record(z.string(), observedGate),
  /** kubeadm's own gates, taken for the whole minor. */
  kubeadm: states.optional(),
  /** Where another component differs from kube-apiserver, taken for the whole minor. */
  components: z
    .record(
      z.string(),
      z.object({ alsoAccepts: states.optional(), differs: states.optional(), rejects: z.array(z.string()).optional() }),
    )
    .optional(),
});

export type Observation = z.infer<typeof observationSchema>;
export type ObservedGate = z.infer<typeof observedGate>;

export const carriesForward = (observation: Observation): boolean =>
  Object.values(observation.gates).some((gate) => gate.carriedFrom || gate.requiresCarriedFrom);
