import path from 'node:path';
import { readJsonLines } from '../json-lines';
import { authoredOptionSchema, optionReleaseSchema, probedOptionSchema, type OptionRows } from './schemas';

export const optionFiles = (dir: string): Record<keyof OptionRows, string> => ({
  releases: path.join(dir, 'generated', 'option-releases.jsonl'),
  probed: path.join(dir, 'generated', 'options.jsonl'),
  authored: path.join(dir, 'authored', 'options.jsonl'),
});

export function readOptionRows(dir: string): OptionRows {
  const files = optionFiles(dir);
  return {
    releases: readJsonLines(files.releases, optionReleaseSchema),
    probed: readJsonLines(files.probed, probedOptionSchema),
    authored: readJsonLines(files.authored, authoredOptionSchema),
  };
}
