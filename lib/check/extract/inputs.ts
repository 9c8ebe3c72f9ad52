import { InputError, LIMITS, notText, tooLarge, unreadNotice } from '../limits';
import type { Extraction, Input } from '../model';
import { extractSettings } from '.';

/**
 * What each input sets, in order. An input that cannot be read throws an `InputError`, unless it is `optional`:
 * then it has only an `unread` notice.
 */
export function extractAll(inputs: Input[], isGate: (name: string) => boolean): Extraction[] {
  let left = { length: LIMITS.inputBytes, settings: LIMITS.settings };

  function extract(input: Input): Extraction {
    const { file, text } = input;
    const budget = { ...left, length: left.length - text.length };
    if (budget.length < 0) throw tooLarge(file);
    if (text.includes('\0')) throw notText(file);
    try {
      const extraction = extractSettings(input, isGate, budget);
      left = budget;
      return extraction;
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${file} is refused: ${error.message}`) : error;
    }
  }

  return inputs.map((input) => {
    try {
      return extract(input);
    } catch (error) {
      if (!input.optional || !(error instanceof InputError)) throw error;
      return { invocations: [], notices: [unreadNotice(input.file, error.message)] };
    }
  });
}
