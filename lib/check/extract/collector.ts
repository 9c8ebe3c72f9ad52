import { LIMITS, InputError } from '../limits';
import type { Assignment, Entry, Extraction, Invocation } from '../model';
import type { Passage } from './passage';
import { inside, type Place } from './place';
import { receiverOf } from './receiver';
import { unmask } from './templates';
import { subjectOf } from './vocabulary';

export const entryAt = (line: number, name: string, value: string | null): Entry => ({
  name: unmask(name).trim(),
  value: value === null ? null : unmask(value).trim(),
  line,
});

/** Splits a flag's value as the binary does. A piece of only spaces is kept, since some parsers refuse it. */
export function entriesOf({ text, lineAt }: Passage): Entry[] {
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
    this.gathering(owner, key, assignment.entries).assignments.push(assignment);
  }

  emulate(owner: Place, key: string, { text, lineAt }: Passage): void {
    const entry = entryAt(lineAt(0), '--emulated-version', text);
    this.gathering(owner, key.replace(/emulated[-_]version/i, ''), [entry]).emulatedVersions.push(entry);
  }

  invocations(): Invocation[] {
    return this.gatherings.map(({ place, ...settings }) => ({
      receiver: receiverOf(place, settings.assignments[0]),
      ...settings,
    }));
  }

  private gathering(owner: Place, key: string, entries: Entry[]): Gathering {
    this.budget.settings -= entries.length;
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
