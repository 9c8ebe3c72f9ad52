import { once } from 'es-toolkit';
import type { Range } from './model';

/** The index of the last of the rising `marks` that is at or before `offset`, or -1. */
export function lastAtOrBefore(marks: number[], offset: number): number {
  let [low, high] = [0, marks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (marks[middle]! <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Stands for a character that an escape wrote. */
export const ESCAPED = '\uffff';

/** A file, a part of one, or a string decoded from one, that knows where in the file each of its characters is. */
export class Excerpt {
  constructor(
    readonly text: string,
    /** Where the character at an index begins in the file, or where it ends. */
    private readonly locate: (index: number, end: boolean) => number = (index, end) => index + Number(end),
  ) {}

  static join(parts: Excerpt[]): Excerpt {
    if (parts.length === 1) return parts[0]!;
    let length = 0;
    const starts = parts.map(({ text }) => (length += text.length) - text.length);
    return new Excerpt(parts.map(({ text }) => text).join(''), (index, end) => {
      const part = lastAtOrBefore(starts, index);
      return parts[part]!.locate(index - starts[part]!, end);
    });
  }

  range(from = 0, to = this.text.length): Range {
    const start = this.locate(from, false);
    return { start, end: to > from ? this.locate(to - 1, true) : start };
  }

  slice(from: number, to?: number): Excerpt {
    return new Excerpt(this.text.slice(from, to), (index, end) => this.locate(from + index, end));
  }

  trim(): Excerpt {
    return this.slice(this.text.length - this.text.trimStart().length, this.text.trimEnd().length);
  }

  /** For a change that moves nothing. */
  rewritten(text: string): Excerpt {
    return new Excerpt(text, this.locate);
  }

  /** Text that stands for the whole of this, as decoded base64 does. */
  standingFor(text: string): Excerpt {
    const range = this.range();
    return new Excerpt(text, (_, end) => (end ? range.end : range.start));
  }

  replace(pattern: RegExp, replacement: (match: RegExpExecArray) => string): Excerpt {
    const [starts, ends, sources, pieces]: [number[], number[], number[], string[]] = [[], [], [], []];
    let kept = 0;
    for (const match of this.text.matchAll(pattern)) {
      const text = replacement(match);
      starts.push((ends.at(-1) ?? 0) + match.index - kept);
      ends.push(starts.at(-1)! + text.length);
      pieces.push(this.text.slice(kept, match.index) + text);
      kept = match.index + match[0].length;
      sources.push(match.index, kept);
    }
    if (starts.length === 0) return this;
    return new Excerpt(pieces.join('') + this.text.slice(kept), (index, end) => {
      const at = lastAtOrBefore(starts, index);
      if (at < 0) return this.locate(index, end);
      const [from, to] = [sources[2 * at]!, sources[2 * at + 1]!];
      return this.locate(index >= ends[at]! ? to + index - ends[at]! : end ? to - 1 : from, end);
    });
  }

  /** What a parser made of this by unquoting, folding and unindenting, which keep the other characters in order. */
  decodedAs(value: string): Excerpt {
    const { text } = this;
    if (value === text) return this;
    const indexes = once(() => {
      let at = 0;
      return Uint32Array.from({ length: value.length }, (_, index) => {
        if (value[index]! <= ' ') return at;
        while (at < text.length - 1 && text[at] !== value[index] && text[at] !== ESCAPED) at++;
        return at++;
      });
    });
    return new Excerpt(value, (index, end) => this.locate(indexes()[index] ?? text.length, end));
  }

  *matches(pattern: RegExp): Generator<Excerpt> {
    for (const { 0: match, index } of this.text.matchAll(pattern)) yield this.slice(index, index + match.length);
  }

  /** The pieces between the matches. */
  *split(pattern: RegExp): Generator<Excerpt> {
    let start = 0;
    for (const { 0: match, index } of this.text.matchAll(pattern)) {
      yield this.slice(start, index);
      start = index + match.length;
    }
    yield this.slice(start);
  }
}

export const blank = (text: string): string => text.replace(/[^\n]+/g, (line) => ' '.repeat(line.length));

/** Gives the line of an offset, counted from 1. */
export function linesOf(text: string): (offset: number) => number {
  const starts = once(() => [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)]);
  return (offset) => lastAtOrBefore(starts(), offset) + 1;
}
