import { Option, type Command } from 'commander';
import { exitWith, format } from './program';
import { exclude, type Site } from './site';

export function addCanIUse(program: Command, loadSite: () => Promise<Site>): void {
  program
    .command('can-i-use')
    .description('say on which releases your manifests work')
    .argument('[paths...]', 'files and folders, or - for standard input')
    .option(
      '--on <releases>',
      'such as 1.33.2, 1.30...1.35 or eks:1.33; may be repeated; the supported releases by default',
      (releases, earlier: string[] = []) => [...earlier, releases],
    )
    .addOption(
      new Option('--fail-on <outcome>', 'the mildest outcome that exits with 1')
        .choices(['dropped', 'rejected'])
        .default('dropped'),
    )
    .option('--cluster <file>', "a cluster's /metrics output, to judge by its gates")
    .addOption(format('json', 'markdown', 'sarif'))
    .addOption(exclude())
    .action(async (paths, options) =>
      exitWith((await import('./can-i-use')).canIUse(paths, options, await loadSite())),
    );
}
