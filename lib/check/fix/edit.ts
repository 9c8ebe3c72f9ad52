import { attempt } from 'es-toolkit';
import { countUnparsed, extractSettings } from '../extract';
import { cleaned } from '../extract/clean';
import type { Entry, Input } from '../model';
import { deleteSetting } from './delete';
import { usesIn, type Use } from './settings';

/** Each try reads the whole file again. */
const MOST_TRIED_LENGTH = 20_000_000;

const startsOf = (text: string): number[] => [
  0,
  ...Array.from(text.matchAll(/\r\n?|\n/g), ({ 0: end, index }) => index + end.length),
];

/** Finds an entry's name in the text as it is written: cleaning keeps each line's names, and their order. */
function locator(written: string): (entry: Entry) => number | null {
  const { text } = cleaned(written);
  const [cleanStarts, starts] = [startsOf(text), startsOf(written)];
  return ({ name, line, offset = -1 }) => {
    if (!text.startsWith(name, offset)) return null;
    const pieces = written.slice(starts[line - 1], starts[line]).split(name);
    if (pieces.length !== text.slice(cleanStarts[line - 1], cleanStarts[line]).split(name).length) return null;
    const earlier = text.slice(cleanStarts[line - 1], offset).split(name).length;
    return starts[line - 1]! + pieces.slice(0, earlier).join(name).length;
  };
}

const isJson = (text: string): boolean => !attempt(() => JSON.parse(text.replace(/^\ufeff/, '')))[0];

function signature({ invocation, assignment, entry }: Use): string {
  const { receiver, flags, emulatedVersions } = invocation;
  const component = typeof receiver === 'string' ? receiver : receiver.component;
  const emulated = emulatedVersions.map(({ value }) => value);
  return JSON.stringify([component, flags, emulated, assignment.fault, entry.name, entry.value, entry.type]);
}

/**
 * Deletes the `doomed` among an input's settings, and gives the offsets of those that went. A deletion counts only
 * if the result still parses, and reads as exactly the other settings.
 */
export function deleteSettings(
  input: Input,
  uses: Use[],
  doomed: Use[],
  isGate: (name: string) => boolean,
): { text: string; gone: Set<number> } {
  const locate = locator(input.text);
  const [unparsed, wasJson] = [countUnparsed(input.text), isJson(input.text)];

  function isExact(text: string, gone: Set<number>): boolean {
    const expected = uses.filter(({ entry }) => !gone.has(entry.offset!)).map(signature);
    const actual = usesIn(input.file, extractSettings({ ...input, text }, isGate)).map(signature);
    return (
      expected.sort().join() === actual.sort().join() && countUnparsed(text) <= unparsed && (!wasJson || isJson(text))
    );
  }

  /** From the end, so that the offsets of the rest stay true. */
  function deleteAll(accepts: typeof isExact) {
    let { text } = input;
    const gone = new Set<number>();
    for (const { entry, assignment } of doomed.toSorted((a, b) => b.entry.offset! - a.entry.offset!)) {
      const [at, offset] = [locate(entry), entry.offset!];
      const others = assignment.entries.filter((other) => other.name && !gone.has(other.offset!));
      const neighbours = {
        before: others.some((other) => other.offset! < offset),
        after: others.some((other) => other.offset! > offset),
      };
      const edited = at === null ? null : deleteSetting(text, at, entry, neighbours);
      if (edited === null) continue;
      if (accepts(edited, gone.add(offset))) text = edited;
      else gone.delete(offset);
    }
    return { text, gone };
  }

  const together = deleteAll(() => true);
  if (isExact(together.text, together.gone)) return together;
  let tried = 0;
  return deleteAll((text, gone) => (tried += text.length) < MOST_TRIED_LENGTH && isExact(text, gone));
}
