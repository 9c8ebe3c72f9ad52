#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { ConfigError } from '@/lib/config';
import { DatabaseError } from '@/lib/db/errors';
import { terminalText } from '@/lib/formats/terminal';
import { version } from '../../package.json';
import { systemCause, UserError } from './user-error';

const USAGE_ERROR = 2;
/** They run from the rules file, and their exit code 1 is an answer. */
const CHECKERS = ['check', 'can-i-use'];

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

const format = (...others: string[]) =>
  new Option('--format <format>', 'what to print').choices(['text', ...others]).default('text');

const exclude = () =>
  new Option('--exclude <glob>', 'leave out the paths that match; may be repeated').argParser(
    (glob, globs: string[] = []) => [...globs, glob],
  );

const sigs = () =>
  new Option('--sig <sig>', 'only what concerns this SIG; may be repeated').argParser((sig, all: string[] = []) => [
    ...all,
    sig,
  ]);

async function exitWith(code: Promise<number>): Promise<void> {
  process.exitCode = await code;
}

// `serve` goes on after its action, and the checkers seldom need the database: each closes it by itself.
async function closeDatabase(_: Command, action: Command): Promise<void> {
  if (!['serve', ...CHECKERS].includes(action.name())) await (await import('@/lib/db/open')).closeDatabase();
}

// Each command is imported when it runs, so that `check` pays for none of the others.
const program = new Command('gatewatch')
  .description('The life of every Kubernetes feature gate, and a check of your configs before an upgrade.')
  .version(version)
  .exitOverride()
  .hook('postAction', closeDatabase)
  .configureOutput({ outputError: (text, write) => write(text.split('\n').map(terminalText).join('\n')) });

program
  .command('serve')
  .description('serve the site and the API')
  .addOption(new Option('--port <number>', '0 takes a free one').env('PORT').default(3000).argParser(port))
  .option('--host <host>', 'the address to listen on', '127.0.0.1')
  .option('--sync-every <duration>', 'also keep the data in sync, such as every 24h')
  .action(async (options) => (await import('./serve')).serve(options));

program
  .command('check')
  .description('find the feature gates that would stop a component from starting')
  .argument('[paths...]', 'files and folders, or - for standard input')
  .requiredOption('--to <release>', 'the release to judge by, such as 1.35 or 1.35.2')
  .option('--from <release>', 'the release you run now, to list the defaults that flip')
  .addOption(format('json', 'markdown', 'sarif'))
  .addOption(exclude())
  .option('--fix', 'delete the settings that are safe to delete now; needs --from')
  .option('--dry-run', 'with --fix, print a diff and change nothing')
  .option('--strict', 'fail on warnings and on empty input too', false)
  .action(async (paths, options) => exitWith((await import('./check')).check(paths, options)));

program
  .command('can-i-use')
  .description('say on which releases your manifests work')
  .argument('[paths...]', 'files and folders, or - for standard input')
  .option('--on <releases>', 'such as 1.33, 1.33.2 or 1.30...1.35; the supported releases by default')
  .option('--cluster <file>', "a cluster's /metrics output, to judge by its gates")
  .addOption(format('json', 'markdown', 'sarif'))
  .addOption(exclude())
  .action(async (paths, options) => exitWith((await import('./can-i-use')).canIUse(paths, options)));

program
  .command('show')
  .description("print a gate's history")
  .argument('<gate>', 'its name or an alias')
  .addOption(format('json'))
  .action(async (gate, options) => exitWith((await import('./show')).show(gate, options)));

program
  .command('search')
  .description('find a gate by its name, a field, a value, a setting or an error')
  .argument('<words...>')
  // A pasted --feature-gates=… is words too.
  .allowUnknownOption()
  .addOption(format('json'))
  .action(async (words, options) => exitWith((await import('./search')).search(words, options)));

program
  .command('compare')
  .description('print what changes between two releases')
  .argument('<from>')
  .argument('<to>')
  .addOption(sigs())
  .addOption(format('json'))
  .action(async (from, to, options) => exitWith((await import('./compare')).compare(from, to, options)));

program
  .command('digest')
  .description('print a release as an article')
  .argument('<release>', 'such as 1.35')
  .addOption(sigs())
  .addOption(new Option('--format <format>', 'what to print').choices(['markdown', 'json']).default('markdown'))
  .action(async (release, options) => exitWith((await import('./digest')).digest(release, options)));

program
  .command('sync')
  .description("read the Kubernetes project's repositories into the database")
  .option('--from <folder>', 'read the checkouts in this folder instead of fetching')
  .action(async (options) => (await import('./sync')).sync(options));

program
  .command('import')
  .description('add articles or a changelog')
  .argument('[files...]', 'text or Markdown')
  .option('--release <release>', 'the release that the files are about, where they do not say')
  .option('--sig <sig>', 'the SIG that they are about')
  .option('--url <url>', 'where the article is published')
  .addOption(new Option('--list', 'list what was imported').conflicts(['remove', 'release', 'sig', 'url']))
  .addOption(new Option('--remove <names...>', 'remove imports, named as listed').conflicts(['release', 'sig', 'url']))
  .action(async (files: string[], options, command: Command) => {
    const manages = Boolean(options.list || options.remove);
    if (manages === files.length > 0) command.error('error: give either files, --list or --remove');
    const { importFiles, listImports, removeImports } = await import('./import');
    if (options.list) await listImports();
    else if (options.remove) await removeImports(options.remove);
    else await importFiles(files, options);
  });

// `gatewatch … | head` closes the pipe early, which is a failure only under --strict.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE' && !program.args.includes('--strict')) return;
  console.error(`gatewatch: Cannot write the output: ${systemCause(error) ?? error.message}.`);
  process.exit(USAGE_ERROR);
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && USAGE_ERROR;
  else {
    const expected = error instanceof UserError || error instanceof DatabaseError || error instanceof ConfigError;
    console.error(expected ? `gatewatch: ${terminalText(error.message)}` : error);
    process.exitCode = CHECKERS.includes(program.args[0]!) ? USAGE_ERROR : 1;
  }
});
