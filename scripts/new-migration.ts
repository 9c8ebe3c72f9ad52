import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { program } from 'commander';
import { snakeCase } from 'es-toolkit';
import { MIGRATIONS_DIR } from '@/lib/db/migrate';
import { schemaDiff } from './schema-diff';

await program
  .name('npm run migration --')
  .argument('<name>', 'what the change to prisma/schema.prisma is for')
  .action(async (name: string) => {
    const sql = await schemaDiff();
    if (sql === null) return console.log('The migrations already match the schema.');
    const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
    const file = path.join(MIGRATIONS_DIR, `${stamp}_${snakeCase(name)}`, 'migration.sql');
    mkdirSync(path.dirname(file));
    writeFileSync(file, sql);
    console.log(`Wrote ${path.relative('.', file)}`);
  })
  .parseAsync();
