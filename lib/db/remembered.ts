import { readDerived, saveDerived } from './derived';

/**
 * A JSON value that is computed once for each state of the data, whichever process asks. Import what `compute`
 * needs inside it, so that a command that finds the value loads neither Prisma nor SQLite.
 */
export async function remembered<T>(name: string, compute: () => Promise<T>): Promise<T> {
  const saved = readDerived<T>(name);
  if (saved) return saved;
  const { readConsistently } = await import('./open');
  const { stamp, value } = await readConsistently(async ({ stamp }) => ({ stamp, value: await compute() }));
  saveDerived(name, stamp, value);
  return value;
}
