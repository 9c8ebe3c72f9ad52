import { groupBy, uniq } from 'es-toolkit';
import {
  optionAnchor,
  optionsRefusedOnTheWay,
  storyOf,
  type OptionChange,
  type OptionData,
} from '@/lib/lifecycle/options';
import { compareVersions } from '@/lib/lifecycle/version';
import { describeOptionLife, optionAdvice, optionLabel } from '@/lib/text/options';

/** One change of one option, as plain data for the browser to filter. */
export function entryOf({ option, change, event }: OptionChange, { releases }: OptionData) {
  const last = storyOf(option).at(-1)!;
  return {
    ...event,
    change,
    component: option.component,
    kind: option.kind,
    label: optionLabel(option),
    anchor: optionAnchor(option),
    /** An option that came and went is listed twice, and its anchor is where its story ends. */
    isLast: last.change === change && last.event.release === event.release,
    life: describeOptionLife(option, releases[0]!.release),
    advice: change === 'added' ? null : optionAdvice(option),
  };
}
export type OptionEntry = ReturnType<typeof entryOf>;

export const refusedEntries = (data: OptionData, from: string, to: string): OptionEntry[] =>
  optionsRefusedOnTheWay(data, from, to).map((change) => entryOf(change, data));

/** Options of which all else is the same share a row, as the logging flags of five components do. Newest first. */
export function rowsOf(entries: OptionEntry[]): OptionEntry[][] {
  const story = ({ change, release, basis, pr, kind, life, advice }: OptionEntry) =>
    JSON.stringify([change, release, basis, pr, kind, life, advice]);
  const byName = Object.values(groupBy(entries, (entry) => story(entry) + entry.label));
  const rows = groupBy(byName, (same) => story(same[0]!) + uniq(same.map(({ component }) => component)));
  return Object.values(rows)
    .map((names) => names.flat())
    .sort(([a], [b]) => compareVersions(b!.release, a!.release));
}
