/** A failure that the user can mend. Its message is printed as one line, without a stack. */
export class UserError extends Error {
  override name = 'UserError';
}
