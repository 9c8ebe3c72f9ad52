import type { Entry, Invocation } from './model';
import { ancestry, field, type Place } from './place';

const OWN = 'It belongs to OpenShift, not to a Kubernetes component.';
const PASSED_ON = "OpenShift passes Kubernetes' gates on, but may have one of its own by this name.";

/** A custom feature set, in a FeatureGate or an install-config. */
export const isOpenShift = (place: Place): boolean =>
  ancestry(place).some((around) => /customNoUpgrade$/i.test(around.key) || field(around, 'featureset') !== '');

/** OpenShift lists its own gates and Kubernetes' together. */
export function splitOpenShift(invocation: Invocation, isGate: (name: string) => boolean): Invocation[] {
  const entries = invocation.assignments.flatMap((assignment) => assignment.entries);
  const shared = entries.filter(({ name }) => isGate(name)).map((entry) => ({ ...entry, doubt: PASSED_ON }));
  const own = entries.filter(({ name }) => !isGate(name));
  const only = (chosen: Entry[]) => (chosen.length > 0 ? [{ ...invocation, assignments: [{ entries: chosen }] }] : []);
  return [...only(shared), ...only(own).map((part) => ({ ...part, receiver: OWN }))];
}
