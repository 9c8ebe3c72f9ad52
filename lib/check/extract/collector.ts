import { LIMITS, InputError } from '../limits';
import type { Assignment, Entry, Extraction, Invocation, Source } from '../model';
import type { Excerpt } from './excerpt';
import { ancestry, inside, type Place } from './place';
import { receiverOf } from './receiver';
import { unmask } from './templates';
import { otherFlagIn, subjectOf } from './vocabulary';

export const entryAt = (line: number, name: string, value: string | null): Entry => ({
  name: unmask(name).trim(),
  value: value === null ? null : unmask(value).trim(),
  line,
});

/** Splits a flag's value as the binary does. A piece of only spaces is kept, since some parsers refuse it. */
export function entriesOf({ text, lineAt }: Excerpt): Entry[] {
  const entries: Entry[] = [];
  for (const { 0: piece, index } of text.matchAll(/[^,]+/g)) {
    const line = lineAt(index + piece.length - piece.trimStart().length);
    const equals = piece.indexOf('=');
    const entry =
      equals < 0 ? entryAt(line, piece, null) : entryAt(line, piece.slice(0, equals), piece.slice(equals + 1));
    const onlyTags = entry.name === '' && entry.value === null && piece.trim() !== '';
    if (!onlyTags) entries.push(entry);
    if (entries.length > LIMITS.settings) break;
  }
  return entries;
}

interface Gathering extends Omit<Invocation, 'receiver'> {
  place: Place;
}

function sourceOf({ place, assignments: [first] }: Gathering): Source {
  if (ancestry(place).some(({ running }) => running)) return 'running';
  if (first?.entries[0]?.type) return 'config';
  return !first || /^-|feature-gates$/.test(place.key) ? 'command' : 'installer';
}

/** Many programs have a `--config`, so it is kept only beside gates. */
const matters = ({ assignments, emulatedVersions, flags = {} }: Gathering): boolean =>
  assignments.length + emulatedVersions.length > 0 || Object.keys(flags).some((flag) => !flag.startsWith('config'));

/** Gathers a file's settings by the process that they reach. Who that is, is asked last, when all its fields are known. */
export class Collector {
  readonly notices: Extraction['notices'] = [];
  /** Whether the document being read is a template with alternatives. */
  branches = false;
  private readonly gatherings: Gathering[] = [];
  private readonly byOwner = new WeakMap<Place, Map<string, Gathering>>();

  /** `budget` counts the settings that the whole check may still take. */
  constructor(private readonly budget: { settings: number }) {}

  /** `key` is the flag's or the map's own name, which may say whose it is: `kubelet_feature_gates`. */
  add(owner: Place, key: string, assignment: Assignment): void {
    if (assignment.entries.length === 0) return;
    const gathering = this.gathering(owner, key, assignment.entries.length);
    if (gathering.assignments.push(assignment) === 1) gathering.place = inside(owner, key);
  }

  emulate(owner: Place, key: string, { text, lineAt }: Excerpt): void {
    const entry = entryAt(lineAt(0), '--emulated-version', text);
    this.gathering(owner, key.replace(/emulated[-_]version/i, ''), 1).emulatedVersions.push(entry);
  }

  /** Keeps the value, if the key names another flag that bears on gates. */
  addFlag(owner: Place, key: string, { text, lineAt }: Excerpt): void {
    const other = otherFlagIn(key);
    if (!other) return;
    const gathering = this.gathering(owner, other.prefix, 1);
    ((gathering.flags ??= {})[other.flag] ??= []).push(unmask(text).trim());
    (gathering.flagLines ??= {})[other.flag] = lineAt(0);
  }

  invocations(): Invocation[] {
    return this.gatherings.filter(matters).map((gathering) => {
      const { place, ...settings } = gathering;
      return { receiver: receiverOf(place, settings.assignments[0]), source: sourceOf(gathering), ...settings };
    });
  }

  private gathering(owner: Place, key: string, settings: number): Gathering {
    this.budget.settings -= settings;
    if (this.budget.settings < 0) {
      throw new InputError(
        `the input holds over ${LIMITS.settings.toLocaleString('en')} settings, the most that one check takes.`,
      );
    }
    const place = inside(owner, key);
    const subject = subjectOf(place.key);
    const siblings = this.byOwner.get(owner) ?? new Map<string, Gathering>();
    if (!siblings.has(subject)) {
      const gathering: Gathering = {
        place,
        assignments: [],
        emulatedVersions: [],
        branches: this.branches,
      };
      this.byOwner.set(owner, siblings.set(subject, gathering));
      this.gatherings.push(gathering);
    }
    return siblings.get(subject)!;
  }
}
