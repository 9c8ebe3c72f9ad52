import { sumBy, uniq, words } from 'es-toolkit';
import { stepsOf } from '@/lib/lifecycle/changes';
import type { Kep } from '@/lib/lifecycle/model';
import { settingName } from '@/lib/lifecycle/state';
import { addTo, type LinkableGate } from './names';

const FILLER = new Set(['a', 'an', 'and', 'as', 'by', 'for', 'from', 'in', 'of', 'on', 'the', 'to', 'with', 'support']);

// Six letters are enough to join "validate", "validating" and "validation".
const stemsOf = (text: string): string[] =>
  uniq(
    words(text.replace(/[^\w]+/g, ' ').replace(/([A-Z]{2})s\b/g, '$1'))
      .map((word) => word.toLowerCase())
      .filter((word) => !FILLER.has(word))
      .map((word) => word.replace(/(?<=...)(?:ies|y|ing|ed|e?s|e)$/, '').slice(0, 6)),
  );

export interface Resemblance {
  gate: LinkableGate;
  /** How much of the gate's name or KEP title the text has, from 0 to 1, rare words counting for more. */
  share: number;
  words: number;
}

/** Finds the gates that took a step in a release and whose name or KEP title shares words with a text. */
export function stepFinder(gates: LinkableGate[], keps: Kep[]) {
  const titleOf = new Map(keps.map((kep) => [kep.number, kep.title]));
  const labelsOf = new Map(
    gates.map((gate) => [
      gate,
      [settingName(gate), ...gate.keps.flatMap((kep) => titleOf.get(kep) ?? [])].map(stemsOf),
    ]),
  );
  const uses = new Map<string, number>();
  for (const labels of labelsOf.values())
    for (const stem of uniq(labels.flat())) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  const weightOf = (stem: string) => Math.log(1 + gates.length / uses.get(stem)!);

  // A good match holds one of a label's two rarest words, so only those are indexed.
  const byRareStem = new Map<string, LinkableGate[]>();
  for (const [gate, labels] of labelsOf) {
    const rare = uniq(labels.flatMap((stems) => stems.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, 2)));
    for (const { release } of stepsOf(gate)) for (const stem of rare) addTo(byRareStem, `${release} ${stem}`, gate);
  }

  return (text: string, release: string): Resemblance[] => {
    const stems = new Set(stemsOf(text));
    return uniq([...stems].flatMap((stem) => byRareStem.get(`${release} ${stem}`) ?? [])).flatMap((gate) =>
      labelsOf.get(gate)!.map((label) => {
        const shared = label.filter((stem) => stems.has(stem));
        return { gate, share: sumBy(shared, weightOf) / (sumBy(label, weightOf) || 1), words: shared.length };
      }),
    );
  };
}
