#!/usr/bin/env node
import { InvalidArgumentError, Option, type Command } from 'commander';
import { ConfigError, publicOrigin } from '@/lib/config';
import { DatabaseError } from '@/lib/db/errors';
import { addCheckers, CHECKERS } from './checkers';
import { exitWith, format, newProgram, run } from './program';
import { UserError } from './user-error';
import { LANGUAGES } from '@/lib/text/digest-wording';

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

const sigs = () =>
  new Option('--sig <sig>', 'only what concerns this SIG; may be repeated').argParser((sig, all: string[] = []) => [
    ...all,
    sig,
  ]);

// Each command is imported when it runs, so that `check` pays for none of the others.
const program = newProgram('gatewatch').description(
  'The life of every Kubernetes feature gate, and a check of your configs before an upgrade.',
);

program
  .command('serve')
  .description('serve the site and the API')
  .addOption(new Option('--port <number>', '0 takes a free one').env('PORT').default(3000).argParser(port))
  .option('--host <host>', 'the address to listen on', '127.0.0.1')
  .option('--sync-every <duration>', 'also keep the data in sync, such as every 24h')
  .action(async (options) => (await import('./serve')).serve(options));

addCheckers(program, async () => ({
  origin: publicOrigin(),
  rules: await (await import('@/lib/db/rules')).loadRules(),
}));

program
  .command('show')
  .description("print a gate's history")
  .argument('<gate>', 'its name or an alias')
  .option(
    '--release <release>',
    'also say whether it works on this release, such as 1.33 or eks:1.33, and how to set it there',
  )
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
  .argument('<from>', 'the release you run now, such as 1.33 or 1.33.2')
  .argument('<to>', 'the release you move to')
  .addOption(sigs())
  .addOption(format('json'))
  .action(async (from, to, options) => exitWith((await import('./compare')).compare(from, to, options)));

program
  .command('digest')
  .description('print a release as an article')
  .argument('<release>', 'such as 1.35')
  .addOption(sigs())
  .addOption(new Option('--lang <language>', 'what to write it in').choices(LANGUAGES).default('en'))
  .addOption(new Option('--format <format>', 'what to print').choices(['markdown', 'json']).default('markdown'))
  .action(async (release, options) => exitWith((await import('./digest')).digest(release, options)));

program
  .command('mcp')
  .description('answer coding agents over the Model Context Protocol, on standard input and output')
  .action(async () => (await import('./mcp')).mcp());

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

run(program, {
  explain: (error) =>
    error instanceof UserError || error instanceof DatabaseError || error instanceof ConfigError ? error.message : null,
  failureCode: () => (CHECKERS.includes(program.args[0]!) ? 2 : 1),
});
