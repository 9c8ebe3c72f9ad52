import { existsSync } from 'node:fs';
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '../../../shared');

/** The real corpus is optional. Use with `describe.skipIf(!hasShared)`, and read it only inside tests and hooks. */
export const hasShared = existsSync(path.join(root, 'upstream'));
export const sharedPath = (...parts: string[]) => path.join(root, ...parts);
