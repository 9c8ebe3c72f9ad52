import { Option } from 'commander';
import type { FieldRules } from '@/lib/can-i-use/model';

/** What the checkers judge by, and where their links lead. */
export interface Site {
  rules: FieldRules;
  origin: string;
}

export const exclude = () =>
  new Option('--exclude <glob>', 'leave out the paths that match; may be repeated').argParser(
    (glob, globs: string[] = []) => [...globs, glob],
  );
