export const MEGABYTE = 2 ** 20;

export const LIMITS = {
  inputBytes: 64 * MEGABYTE,
  /** The YAML parser needs about a hundred times a document's size in memory. */
  documentLength: 4 * MEGABYTE,
  documentTokens: 2_000_000,
  depth: 100,
  /** Configs inside strings inside configs. */
  embedding: 8,
  /** How many times its own length a document may grow when its aliases are written out. */
  aliasGrowth: 100,
  settings: 250_000,
};

/** Input or a release that the check will not take. The message names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

export const tooLarge = (file: string): InputError =>
  new InputError(`${file} takes the input past ${LIMITS.inputBytes / MEGABYTE} MB, the most that one check reads.`);

export const notText = (file: string): InputError =>
  new InputError(`${file} is not UTF-8 text: it holds NUL bytes. If it is UTF-16, give it a byte order mark.`);

export const tooDeep = (): InputError => new InputError(`it is nested more than ${LIMITS.depth} levels deep.`);

/** A refusal, for a report that names the file beside it. */
export const notRead = (file: string, cause: string): string =>
  `Not read: ${cause.replace(`${file} is refused: `, '').replace(`${file} `, 'it ')}`;
