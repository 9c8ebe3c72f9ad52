import { readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { ZodError } from 'zod';

/** A file that was passed over, or a record in it, and why. */
export interface Problem {
  file: string;
  reason: string;
}

export interface Reading<T> {
  records: T[];
  problems: Problem[];
}

export const readText = (file: string): string => new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));

export function reasonOf(error: unknown): string {
  const issue = error instanceof ZodError ? error.issues[0] : undefined;
  if (issue) return [issue.path.join('.'), issue.message].filter(Boolean).join(': ');
  return (error instanceof Error ? error.message : String(error)).split('\n')[0]!.replace(/:$/, '');
}

/** Parses each matching file in name order. One that fails is named and passed over. */
export function readEach<T>(root: string, patterns: string[], parse: (text: string, file: string) => T[]): Reading<T> {
  const problems: Problem[] = [];
  const records = globSync(patterns, { cwd: root })
    .sort()
    .flatMap((file) => {
      try {
        return parse(readText(path.join(root, file)), file);
      } catch (error) {
        problems.push({ file: path.posix.join(path.basename(root), file), reason: reasonOf(error) });
        return [];
      }
    });
  return { records, problems };
}
