import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';

/** Lists what an export wrote, which is all that a later one may remove. */
const MANIFEST = '.gatewatch-export';

const entriesOf = (folder: string): string[] => readdirSync(folder, { recursive: true, encoding: 'utf8' });

export function checkDestination(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder.`);
  if (readdirSync(folder).length > 0 && !existsSync(path.join(folder, MANIFEST)))
    throw new Error(`${folder} holds files that no export wrote. Name a new or empty folder.`);
}

/** What someone added to the last export, such as CNAME or .git, goes on into the next. */
function carryOver(previous: string, next: string): void {
  const written = new Set([MANIFEST, ...readFileSync(path.join(previous, MANIFEST), 'utf8').split('\n')]);
  const added = entriesOf(previous).filter((name) => !written.has(name));
  const outermost = added.filter((name) => path.dirname(name) === '.' || written.has(path.dirname(name)));
  for (const name of outermost)
    cpSync(path.join(previous, name), path.join(next, name), { recursive: true, verbatimSymlinks: true, force: false });
}

/** The new site is made whole beside the old one, and then they change places. */
export function replaceWith(site: string, destination: string): void {
  checkDestination(destination);
  mkdirSync(destination, { recursive: true });
  const folder = realpathSync(destination);
  const beside = mkdtempSync(`${folder}.swap-`);
  const [next, previous] = [path.join(beside, 'next'), path.join(beside, 'previous')];
  try {
    cpSync(site, next, { recursive: true });
    writeFileSync(path.join(next, MANIFEST), entriesOf(next).join('\n'));
    if (existsSync(path.join(folder, MANIFEST))) carryOver(folder, next);
    renameSync(folder, previous);
    renameSync(next, folder);
  } finally {
    if (!existsSync(folder)) renameSync(previous, folder);
    rmSync(beside, { recursive: true });
  }
}

export function sizeOf(folder: string): { files: number; bytes: number } {
  const files = entriesOf(folder)
    .map((name) => lstatSync(path.join(folder, name)))
    .filter((stats) => stats.isFile());
  return { files: files.length, bytes: files.reduce((bytes, { size }) => bytes + size, 0) };
}
