import { Option, type Command } from 'commander';
import { addCanIUse } from './command-can-i-use';
import { exitWith, format } from './program';
import { exclude, type Site } from './site';

/** They run from the rules alone, and their exit code 1 is an answer. */
export const CHECKERS = ['check', 'can-i-use'];

/** The commands that the installed program and the one-file checker share. */
export function addCheckers(program: Command, loadSite: () => Promise<Site>): void {
  program
    .command('check')
    .description('find the gates, flags and workloads that an upgrade would break')
    .argument('[paths...]', 'files and folders, or - for standard input')
    .requiredOption('--to <release>', 'the release to judge by, such as 1.35, 1.35.2 or eks:1.35')
    .option('--from <release>', 'the release that you run now, for a plan of each hop')
    .addOption(format('json', 'markdown', 'sarif'))
    .option('--verbose', 'print everything that the short report folds')
    .addOption(exclude())
    .option('--fix', 'delete the settings that are safe to delete now; needs --from')
    .option('--dry-run', 'with --fix, print a diff and change nothing')
    .option('--strict', 'fail on warnings, on empty input and on what was not understood too', false)
    .addOption(new Option('--live', 'check the cluster that kubectl points at').conflicts(['from', 'fix', 'exclude']))
    .option('--context <name>', "with --live, one of kubectl's contexts")
    .action(async (paths, options) => exitWith((await import('./check')).check(paths, options, await loadSite())));

  addCanIUse(program, loadSite);
}
