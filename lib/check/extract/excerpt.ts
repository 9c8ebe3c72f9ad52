import { once } from 'es-toolkit';

/** A file, a part of one, or a string decoded from one, that knows where in the file each of its offsets is. */
export interface Excerpt {
  text: string;
  originOf(offset: number): number;
  lineAt(offset: number): number;
}

const BLOCK = 1024;

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export function wholeFile(text: string): Excerpt {
  const lineOfBlock = [1];
  return {
    text,
    originOf: (offset) => offset,
    lineAt(offset) {
      const block = Math.floor(offset / BLOCK);
      for (let next = lineOfBlock.length; next <= block; next++) {
        lineOfBlock.push(lineOfBlock[next - 1]! + countLines(text.slice((next - 1) * BLOCK, next * BLOCK)));
      }
      return lineOfBlock[block]! + countLines(text.slice(block * BLOCK, offset));
    },
  };
}

const mapped = (source: Excerpt, text: string, inSource: (offset: number) => number): Excerpt => ({
  text,
  originOf: (offset) => source.originOf(inSource(offset)),
  lineAt: (offset) => source.lineAt(inSource(offset)),
});

export const part = (whole: Excerpt, start: number, end?: number): Excerpt =>
  mapped(whole, whole.text.slice(start, end), (offset) => start + offset);

/** For an edit that moves nothing. */
export const rewritten = (source: Excerpt, text: string): Excerpt => ({ ...source, text });

export const blank = (text: string): string => text.replace(/[^\n]+/g, (line) => ' '.repeat(line.length));

const wordStarts = (text: string): number[] => Array.from(text.matchAll(/[a-z\d]+/gi), ({ index }) => index);

/** Folding, unquoting and unindenting keep the words in order, so the nth word of `text` is the nth of `source`. */
export function decoded(source: Excerpt, text: string): Excerpt {
  if (text === source.text) return source;
  const origins = once(() => {
    const written = wordStarts(source.text);
    const offsets = new Uint32Array(text.length + 1).fill(written.at(-1) ?? 0);
    wordStarts(text).forEach((start, index, starts) => {
      offsets.fill(written[index] ?? offsets.at(-1)!, (starts[index - 1] ?? -1) + 1, start + 1);
    });
    return offsets;
  });
  return mapped(source, text, (offset) => origins()[offset] ?? 0);
}

/** For a sticky or a global pattern. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
