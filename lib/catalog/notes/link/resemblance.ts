import { sumBy, uniq, words } from 'es-toolkit';
import { stepsOf } from '@/lib/lifecycle/changes';
import type { Kep } from '@/lib/lifecycle/model';
import { settingName } from '@/lib/lifecycle/state';
import { addTo, type LinkableGate } from './names';

const FILLER = new Set('a add allow an and as by for from in of on the to with support'.split(' '));

// Six letters are enough to join "validate", "validating" and "validation".
export const stemsOf = (text: string): string[] =>
  uniq(
    words(text.replace(/[^\w]+/g, ' ').replace(/([A-Z]{2})s\b/g, '$1'))
      .map((word) => word.toLowerCase())
      .filter((word) => !FILLER.has(word))
      .map((word) => word.replace(/(?<=...)(?:ies|y|ing|ed|e?s|e)$/, '').slice(0, 6)),
  );

/** Compares a text's words with those of gates' names and KEP titles. Rare words count for more. */
export function resemblanceOf(gates: LinkableGate[], keps: Kep[]) {
  const titleOf = new Map(keps.map((kep) => [kep.number, stemsOf(kep.title)]));
  const labelsOf = new Map(
    gates.map((gate) => {
      const titles = gate.keps.map((kep) => titleOf.get(kep) ?? []).filter((stems) => stems.length > 2);
      return [gate, [stemsOf(settingName(gate)), ...titles]];
    }),
  );
  const uses = new Map<string, number>();
  for (const labels of labelsOf.values())
    for (const stem of uniq(labels.flat())) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  const weightOf = (stem: string) => Math.log(1 + gates.length / uses.get(stem)!);
  // A name made of common words alone, such as "pods" and "API", never reaches a full share.
  const leastWeight = 1.27 * Math.log(1 + gates.length);
  const shareOf = (label: string[], stems: Set<string>) =>
    sumBy(label, (stem) => (stems.has(stem) ? weightOf(stem) : 0)) / Math.max(sumBy(label, weightOf), leastWeight);

  // A good match holds one of a label's two rarest words, so only those are indexed.
  const byRareStem = new Map<string, LinkableGate[]>();
  for (const [gate, labels] of labelsOf) {
    if (labels[0]!.length < 2) continue;
    const rare = uniq(labels.flatMap((stems) => stems.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, 2)));
    for (const { release } of stepsOf(gate)) for (const stem of rare) addTo(byRareStem, `${release} ${stem}`, gate);
  }

  return {
    /** The gates that took a step in the release and have a rare word in common with the text. */
    candidates: (stems: Set<string>, release: string): LinkableGate[] =>
      uniq([...stems].flatMap((stem) => byRareStem.get(`${release} ${stem}`) ?? [])),
    /** How much of the gate's name the text has, and of its best KEP title, each from 0 to 1. */
    shares(gate: LinkableGate, stems: Set<string>): { name: number; title: number } {
      const [name = 0, ...titles] = labelsOf.get(gate)!.map((label) => shareOf(label, stems));
      return { name, title: Math.max(0, ...titles) };
    },
  };
}
