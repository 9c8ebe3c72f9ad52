import { getSystemErrorMap } from 'node:util';

/** A failure that the user can mend. Its message is printed as one line, without a stack. */
export class UserError extends Error {
  override name = 'UserError';
}

/** The system's own words for a failed call, such as "permission denied". */
export const systemCause = (error: unknown): string | undefined =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
