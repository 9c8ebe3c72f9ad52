import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { checkDestination, replaceWith, sizeOf } from './destination';

const ROOT = path.resolve(import.meta.dirname, '../..');

function baseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  const isPlain = url && url.href === url.origin + url.pathname && /^(\/[\w.~-]+)*\/?$/.test(url.pathname);
  if (isPlain && /^https?:$/.test(url.protocol)) return url;
  throw new InvalidArgumentError('It must be like https://example.org/gatewatch.');
}

async function exportSite(destination: string, { baseUrl: url, withImports }: { baseUrl: URL; withImports: boolean }) {
  checkDestination(destination);
  // Inside the checkout, where the bundler finds node_modules.
  const scratch = mkdtempSync(path.join(ROOT, '.export-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

  // The site's modules read these as they load, and so does Next's build.
  Object.assign(process.env, {
    GATEWATCH_ORIGIN: url.origin,
    NEXT_PUBLIC_STATIC_SITE: 'true',
    NEXT_PUBLIC_BASE_PATH: url.pathname.replace(/\/$/, ''),
  });
  await (await import('./data')).switchToCopyOfData(path.join(scratch, 'data'), withImports);
  const site = await (await import('./pages')).writePages(scratch);
  await (await import('./files')).writeFiles(site);
  replaceWith(site, destination);
}

await program
  .name('npm run export --')
  .argument('<folder>', 'a new or empty folder, or an earlier export')
  .requiredOption('--base-url <url>', 'where the site will be served', baseUrl)
  .option('--with-imports', 'include imported articles, which are other people’s work', false)
  .action(async (folder: string, options) => {
    // npm runs a script in the package, and not where it was called.
    const destination = path.resolve(process.env.INIT_CWD ?? '.', folder);
    try {
      await exportSite(destination, options);
    } catch (error) {
      program.error(`gatewatch: ${(error as Error).message} ${folder} is as it was.`);
    }
    const { files, bytes } = sizeOf(destination);
    console.log(
      `Wrote ${files} files (${Math.round(bytes / 1e6)} MB) to ${folder} in ${Math.round(process.uptime())} s.`,
    );
  })
  .parseAsync();
