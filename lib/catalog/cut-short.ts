import { isEqual, isPlainObject } from 'es-toolkit';

function isStartOf(part: unknown, whole: unknown): boolean {
  if (part === null || part === undefined) return true;
  if (typeof part === 'string' && typeof whole === 'string') return whole.startsWith(part);
  if (Array.isArray(part) && Array.isArray(whole)) {
    // A reader may have sorted the list, so what is lost need not be at its end.
    return (
      whole.reduce((found, item) => (found < part.length && isStartOf(part[found], item) ? found + 1 : found), 0) ===
      part.length
    );
  }
  if (isPlainObject(part) && isPlainObject(whole))
    return Object.keys(part).every((key) => isStartOf(part[key], whole[key]));
  return part === whole;
}

/** It only lacks the ends of the other's texts, and items of its lists, as a record does whose file was cut short. */
export const isCutShort = <T>(read: T, known: T): boolean => isStartOf(read, known) && !isEqual(read, known);
