import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { SarifSource } from '@/lib/formats/sarif';

/** Code scanning wants a path relative to the checkout, and shows no result in a file that is named by a link. */
function uriOf(file: string): string {
  const steps = path.relative('.', existsSync(file) ? realpathSync(file) : file).split(path.sep);
  return steps[0] === '..' ? pathToFileURL(file).href : steps.map(encodeURIComponent).join('/');
}

export const sarifSources = (inputs: SarifSource[]): SarifSource[] =>
  inputs.map(({ file, text }) => ({ file, text, uri: uriOf(file) }));
