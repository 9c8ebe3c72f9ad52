import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { ZodType } from 'zod';
import { readText, reasonOf } from '@/lib/sources/reading';

export function readJsonLines<T>(file: string, schema: ZodType<T>): T[] {
  return readText(file)
    .split('\n')
    .flatMap((line, index) => {
      try {
        return line.trim() ? [schema.parse(JSON.parse(line))] : [];
      } catch (error) {
        throw new Error(`${path.basename(file)}:${index + 1}: ${reasonOf(error)}`, { cause: error });
      }
    });
}

/** One record a line, so that a diff reads well. */
export const writeJsonLines = (file: string, records: object[]): void =>
  writeFileSync(file, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
