import { attempt } from 'es-toolkit';
import { LIMITS, MEGABYTE } from './limits';
import type { Edit, Input, Range, Reading, Sequence, Setting, Slot } from './model';
import { readInput } from './read';

const INEXACT = 'No exact edit of how it is written takes it out.';
/** Each try reads the whole file again. */
const MOST_TRIED_LENGTH = 20_000_000;

interface Removed {
  text: string;
  edits: Edit[];
  /** The settings that stay, each with the reason. */
  left: Map<Setting, string>;
}

/** The lines that a range has to itself. A comment at their end stays. */
function ownLines(text: string, { start, end }: Range): Range | null {
  const lead = /(?:^\ufeff?|[\n\r])([ \t]*)$/.exec(text.slice(Math.max(0, start - 1000), start))?.[1];
  const tail = /^[ \t]*(?:\r\n?|\n|$)|^[ \t]+(?=#)/.exec(text.slice(end, end + 1000))?.[0];
  if (lead === undefined || tail === undefined) return null;
  return {
    start: text[end + tail.length] === '#' && !/[\r\n]/.test(tail) ? start : start - lead.length,
    end: end + tail.length,
  };
}

/** What to cut for the items from `first` to `last`, which are neighbours. */
function cutsOf(text: string, { separator, items }: Sequence, first: number, last: number): Range[] | null {
  const [previous, next] = [items[first - 1], items[last + 1]];
  const run = { start: items[first]!.start, end: items[last]!.end };
  const gapBefore = text.slice(previous?.end ?? run.start, run.start);
  const lines = items.slice(first, last + 1).map((item) => ownLines(text, item));
  if (separator !== 'comma' && !gapBefore.includes('\\') && lines.every(Boolean)) return lines as Range[];
  // The first key of a list's item shares its line with the dash.
  if (separator === 'line' && (!next || !/- +$/.test(text.slice(Math.max(0, run.start - 9), run.start)))) return null;
  const takesGapBefore = previous && (!next || separator === 'space');
  const cut = takesGapBefore
    ? { start: previous.end, end: run.end }
    : { start: run.start, end: next?.start ?? run.end };
  const removed = text.slice(cut.start, cut.end);
  const isBalanced = ['"', "'"].every((quote) => removed.split(quote).length % 2 === 1);
  const gaps = items.slice(first - Number(Boolean(takesGapBefore)), last + (takesGapBefore ? 1 : 2));
  // A comment or a redirection may stand between two items.
  const isClean = gaps.slice(1).every(({ start }, at) => /^[\s\\,"']*$/.test(text.slice(gaps[at]!.end, start)));
  return isBalanced && isClean ? [cut] : null;
}

/** The edits that empty the slots, and whatever that empties in turn; or why there are none. */
function editsFor(text: string, slots: Slot[]): Edit[] | string {
  const gone = new Map<Sequence, Set<number>>();
  const edits: Edit[] = [];
  const queue = [...slots];
  for (const { sequence, index } of queue) {
    const indexes = gone.get(sequence) ?? new Set();
    if (sequence.fixed) return sequence.fixed;
    if (indexes.has(index)) continue;
    gone.set(sequence, indexes.add(index));
    const { emptied, items } = sequence;
    if (indexes.size < items.length) continue;
    if (typeof emptied === 'string') return emptied;
    if (Array.isArray(emptied)) queue.push(...emptied);
    else edits.push(emptied);
    // What holds it goes whole.
    if (Array.isArray(emptied) ? emptied.length > 0 : emptied.end > emptied.start) gone.delete(sequence);
  }
  for (const [sequence, indexes] of gone) {
    for (const first of [...indexes].filter((index) => !indexes.has(index - 1))) {
      let last = first;
      while (indexes.has(last + 1)) last++;
      const cuts = cutsOf(text, sequence, first, last);
      if (!cuts) return INEXACT;
      for (const cut of cuts) edits.push({ ...cut, text: '' });
    }
  }
  let end = 0;
  return edits
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter((edit) => edit.start >= end && (end = edit.end) >= 0);
}

function edited(text: string, edits: Edit[]): string {
  return (
    edits.map((edit, at) => text.slice(edits[at - 1]?.end ?? 0, edit.start) + edit.text).join('') +
    text.slice(edits.at(-1)?.end ?? 0)
  );
}

const settingsOf = ({ processes }: Reading): Setting[] => processes.flatMap(({ settings }) => settings);

/** What a reading says, less its positions and what the edits touch. */
function meaningOf(reading: Reading, gone: (setting: Setting) => boolean): string {
  const said = settingsOf(reading)
    .filter(
      (setting) =>
        !gone(setting) && !(setting.kind === 'flag' && /feature-gates|admission|runtime-config/.test(setting.name)),
    )
    .map(({ kind, component, name, value, type, fault, mention }) =>
      JSON.stringify([kind, component, name, value, type, fault, mention]),
    );
  return [...said.sort(), ...reading.skipped.map(({ gate }) => gate).sort()].join();
}

/**
 * Deletes the `doomed` among an input's settings. An edit counts only if the result reads as exactly the other
 * settings, with nothing new that is not understood.
 */
export function removeSettings(
  input: Input,
  reading: Reading,
  doomed: Setting[],
  isGate: (name: string) => boolean,
): Removed {
  const { text } = input;
  const left = new Map<Setting, string>();
  const obstacle =
    text.length > LIMITS.documentLength
      ? `Its file is over ${LIMITS.documentLength / MEGABYTE} MB.`
      : text.includes('\ufffd') && 'Its file is not all UTF-8, so other bytes would change.';
  for (const setting of doomed) {
    const reason = typeof setting.removal === 'string' ? setting.removal : obstacle;
    if (reason) left.set(setting, reason);
  }

  function tryRemoving(settings: Setting[]): Edit[] | string {
    const edits = editsFor(
      text,
      settings.flatMap(({ removal }) => removal as Slot[]),
    );
    if (typeof edits === 'string') return edits;
    const [, after] = attempt(() => readInput({ ...input, text: edited(text, edits) }, isGate));
    if (!after || after.gaps.some(({ cause }) => !reading.gaps.some((gap) => gap.cause === cause))) return INEXACT;
    const chosen = new Set(settings);
    const flags = new Set(settings.filter(({ kind }) => kind === 'flag').map(({ list }) => list));
    const isSame =
      meaningOf(reading, (one) => chosen.has(one) || flags.has(one.list)) === meaningOf(after, () => false);
    const blocks = new Set(after.ties!.blocks.map((block) => block.text));
    const isTouched = ({ start, end }: Range) => edits.some((edit) => edit.start < end && edit.end > start);
    return isSame && reading.ties!.blocks.every((block) => blocks.has(block.text) || isTouched(block.range))
      ? edits
      : INEXACT;
  }

  const candidates = doomed.filter((setting) => !left.has(setting));
  let edits = candidates.length > 0 ? tryRemoving(candidates) : [];
  if (typeof edits === 'string') {
    const taken: Setting[] = [];
    edits = [];
    for (const [tries, setting] of candidates.entries()) {
      const result = tries * text.length < MOST_TRIED_LENGTH ? tryRemoving([...taken, setting]) : INEXACT;
      if (typeof result === 'string') left.set(setting, result);
      else edits = taken.push(setting) ? result : edits;
    }
  }
  return { text: edited(text, edits), edits, left };
}
