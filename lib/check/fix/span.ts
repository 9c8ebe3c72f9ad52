/** No form that is deleted reaches further from its setting. */
const REACH = 1000;

/** A stretch of a text that is to go, which grows as more of what surrounds it is found to belong to it. */
export class Span {
  constructor(
    readonly text: string,
    readonly start: number,
    readonly end: number,
  ) {}

  /** Matches a pattern that ends in `$` against the text before it. */
  behind(pattern: RegExp): RegExpExecArray | null {
    // The line break lets a pattern find the start of the first line as it does that of any other.
    return pattern.exec(
      (this.start < REACH ? '\n' : '') + this.text.slice(Math.max(0, this.start - REACH), this.start),
    );
  }

  /** Matches a pattern that begins with `^` against the text after it. */
  ahead(pattern: RegExp): RegExpExecArray | null {
    return pattern.exec(this.text.slice(this.end, this.end + REACH));
  }

  /** Null unless each pattern that is given matches. */
  grown(before: RegExp | null, after: RegExp | null = null): Span | null {
    const [left, right] = [before ? this.behind(before)?.[0] : '', after ? this.ahead(after)?.[0] : ''];
    if (left === undefined || right === undefined) return null;
    return new Span(this.text, Math.max(0, this.start - left.length), this.end + right.length);
  }

  /** With the quotes that stand directly around it. */
  quoted(): Span | null {
    const quote = this.behind(/\\*["']$/)?.[0];
    if (!quote || !this.text.startsWith(quote, this.end)) return null;
    return new Span(this.text, this.start - quote.length, this.end + quote.length);
  }

  replaced(replacement = ''): string {
    return this.text.slice(0, this.start) + replacement + this.text.slice(this.end);
  }
}
