import { LIMITS, InputError } from '../limits';
import type { Assignment, Entry, Extraction, Invocation, Source } from './model';
import { entryAt } from './entries';
import type { Excerpt } from './excerpt';
import { isOpenShift, splitOpenShift } from './openshift';
import { ancestry, ARGV_KEYS, inside, type Place } from './place';
import { receiverOf } from './receiver';
import { otherFlagIn, subjectOf } from './vocabulary';

interface Gathering extends Omit<Invocation, 'receiver'> {
  place: Place;
}

function sourceOf({ place, assignments: [first] }: Gathering): Source {
  if (ancestry(place).some(({ running }) => running)) return 'running';
  if (first?.entries[0]?.type) return 'config';
  return !first || /^-|feature-gates$/.test(place.key) ? 'command' : 'installer';
}

/** An installer's own input may take `Name` for `Name=true`. Arguments, and kubespray's lists, go on as they are. */
const takesBareNames = (place: Place): boolean =>
  !/^-|^$|^kube\w*_feature_gates$/.test(place.key) &&
  !ancestry(place).some(
    ({ key, role }) => role === 'program' || (!role && /(args?|arguments|flags|command)$/i.test(key)),
  );

/** Many programs have a `--config`, so it is kept only beside gates. */
const matters = ({ assignments, emulatedVersions, flags = {} }: Gathering): boolean =>
  assignments.length + emulatedVersions.length > 0 || Object.keys(flags).some((flag) => !flag.startsWith('config'));

/** Gathers a file's settings by the process that they reach. Who that is, is asked last, when all its fields are known. */
export class Collector {
  readonly notices: Extraction['notices'] = [];
  private readonly gatherings: Gathering[] = [];
  private readonly byOwner = new WeakMap<Place, Map<string, Gathering>>();

  constructor(
    /** Counts the settings that the whole check may still take. */
    private readonly budget: { settings: number },
    private readonly valueOfVariable: (entry: Entry) => Entry[],
  ) {}

  /** `key` is the flag's or the map's own name, which may say whose it is: `kubelet_feature_gates`. */
  add(owner: Place, key: string, assignment: Assignment): void {
    if (assignment.entries.length === 0) return;
    const entries = assignment.entries.flatMap((entry) => {
      const expanded = [
        /^[A-Z\d_]+$/.test(key) ? { ...entry, inVariable: true } : entry,
        ...this.valueOfVariable(entry),
      ];
      this.spend(expanded.length);
      return expanded;
    });
    const gathering = this.gathering(owner, key);
    if (gathering.assignments.push({ ...assignment, entries }) === 1) gathering.place = inside(owner, key);
  }

  /** Keeps the value, if the key names another flag that bears on gates. */
  addFlag(owner: Place, key: string, value: Excerpt): void {
    const other = otherFlagIn(key);
    if (!other) return;
    this.spend(1);
    const gathering = this.gathering(owner, other.prefix);
    const entry = entryAt(value, 0, `--${other.flag}`, value.text);
    if (other.flag === 'emulated-version') return void gathering.emulatedVersions.push(entry);
    ((gathering.flags ??= {})[other.flag] ??= []).push(entry.value!);
    (gathering.flagLines ??= {})[other.flag] = entry.line;
  }

  invocations(isGate: (name: string) => boolean): Invocation[] {
    return this.gatherings.filter(matters).flatMap((gathering) => {
      const { place, ...settings } = gathering;
      const source = sourceOf(gathering);
      if (isOpenShift(place)) return splitOpenShift({ receiver: { component: null }, source, ...settings }, isGate);
      const receiver = receiverOf(place, settings.assignments[0]);
      if (typeof receiver !== 'string') {
        const entries = settings.assignments.flatMap((assignment) => assignment.entries);
        const turnsOn = !receiver.typed && takesBareNames(place) && entries.every(({ value }) => value === null);
        for (const entry of entries) {
          if (turnsOn && /^\w+$/.test(entry.name)) entry.value = 'true';
          if (receiver.doubt) entry.doubt = receiver.doubt;
        }
      }
      return { receiver, source, ...settings };
    });
  }

  private spend(settings: number): void {
    this.budget.settings -= settings;
    if (this.budget.settings >= 0) return;
    throw new InputError(
      `the input holds over ${LIMITS.settings.toLocaleString('en')} settings, the most that one check takes.`,
    );
  }

  private gathering(owner: Place, key: string): Gathering {
    const place = inside(owner, key);
    // A container's command and its arguments are one command line.
    const [home, part] = ARGV_KEYS.test(owner.key) && owner.parent ? [owner.parent, 'argv'] : [owner, ''];
    const subject = `${part} ${subjectOf(place.key)}`;
    const siblings = this.byOwner.get(home) ?? new Map<string, Gathering>();
    if (!siblings.has(subject)) {
      const gathering: Gathering = { place, assignments: [], emulatedVersions: [] };
      this.byOwner.set(home, siblings.set(subject, gathering));
      this.gatherings.push(gathering);
    }
    return siblings.get(subject)!;
  }
}
