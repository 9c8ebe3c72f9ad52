// JavaScript, because `npm start` runs it before anything is installed.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

/**
 * One hash of the names and contents of these files and folders. Missing ones count as empty.
 * @param {string} root
 * @param {string[]} names
 * @returns {string}
 */
export function hashPaths(root, names) {
  const hash = createHash('sha256');
  /** @param {string} name */
  const add = (name) => {
    const file = path.join(root, name);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const child of readdirSync(file).sort()) add(`${name}/${child}`);
    else if (stats) hash.update(`${name} ${stats.size} `).update(readFileSync(file));
  };
  names.forEach(add);
  return hash.digest('hex');
}
