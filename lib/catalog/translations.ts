import { globSync } from 'tinyglobby';
import { z } from 'zod';
import type { Translation } from '@/lib/lifecycle/model';
import { readJsonLines } from './json-lines';

const text = z.string().min(1);

const translation = z.union([
  z
    .object({ gate: z.string(), summary: text })
    .transform(({ gate, summary }): Translation => ({ subject: 'gate', key: gate, text: summary })),
  z
    .object({ note: z.string(), gist: text })
    .transform(({ note, gist }): Translation => ({ subject: 'note', key: note, text: gist })),
]);

/** A language's folder has files of the same rows as the English summaries and gists. */
export const readTranslations = (folder: string): Translation[] =>
  globSync('**/*.jsonl', { cwd: folder, absolute: true })
    .sort()
    .flatMap((file) => readJsonLines(file, translation));
