import { Option, type Command } from 'commander';
import type { FieldRules } from '@/lib/can-i-use/model';
import { exitWith, format } from './program';

/** They run from the rules alone, and their exit code 1 is an answer. */
export const CHECKERS = ['check', 'can-i-use'];

/** What the checkers judge by, and where their links lead. */
export interface Site {
  rules: FieldRules;
  origin: string;
}

const exclude = () =>
  new Option('--exclude <glob>', 'leave out the paths that match; may be repeated').argParser(
    (glob, globs: string[] = []) => [...globs, glob],
  );

/** The commands that the installed program and the one-file checker share. */
export function addCheckers(program: Command, loadSite: () => Promise<Site>): void {
  program
    .command('check')
    .description('find the feature gates that would stop a component from starting')
    .argument('[paths...]', 'files and folders, or - for standard input')
    .requiredOption('--to <release>', 'the release to judge by, such as 1.35 or 1.35.2')
    .option('--from <release>', 'the release that you run now, for a plan of each hop')
    .addOption(format('json', 'markdown', 'sarif'))
    .addOption(exclude())
    .option('--fix', 'delete the settings that are safe to delete now; needs --from')
    .option('--dry-run', 'with --fix, print a diff and change nothing')
    .option('--strict', 'fail on warnings and on empty input too', false)
    .action(async (paths, options) => exitWith((await import('./check')).check(paths, options, await loadSite())));

  program
    .command('can-i-use')
    .description('say on which releases your manifests work')
    .argument('[paths...]', 'files and folders, or - for standard input')
    .option('--on <releases>', 'such as 1.33, 1.33.2 or 1.30...1.35; the supported releases by default')
    .option('--cluster <file>', "a cluster's /metrics output, to judge by its gates")
    .addOption(format('json', 'markdown', 'sarif'))
    .addOption(exclude())
    .action(async (paths, options) =>
      exitWith((await import('./can-i-use')).canIUse(paths, options, await loadSite())),
    );
}
