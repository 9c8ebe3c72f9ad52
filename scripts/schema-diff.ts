import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import { once } from 'es-toolkit';
import { MIGRATIONS_DIR, readMigrations } from '@/lib/db/migrate';
import { PACKAGE_ROOT } from '@/lib/package-root';

// Prisma cannot model the full-text table or its shadow tables.
const SEARCH_TABLES = ['', '_data', '_idx', '_content', '_docsize', '_config'].map((suffix) => `NoteSearch${suffix}`);

/** Prisma's own schema engine, as WebAssembly: the native one is a download from outside npm. */
const loadEngine = once(async (): Promise<typeof SchemaEngine> => {
  const glue = await import('@prisma/schema-engine-wasm/schema_engine_bg');
  const folder = path.dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
  const wasm = readFileSync(path.join(folder, 'schema_engine_bg.wasm'));
  const { instance } = await WebAssembly.instantiate(wasm, {
    './schema_engine_bg.js': glue as WebAssembly.ModuleImports,
  });
  const bindings = glue as unknown as { __wbg_set_wasm(exports: object): void; SchemaEngine: typeof SchemaEngine };
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings.SchemaEngine;
});

/** The engine replays a migration through `executeRaw`, which would run only its first statement. */
class ScriptRunningAdapter extends PrismaLibSql {
  override async connectToShadowDb() {
    const shadow = await super.connectToShadowDb();
    const executeRaw = shadow.executeRaw.bind(shadow);
    shadow.executeRaw = (query) =>
      query.args.length > 0 ? executeRaw(query) : shadow.executeScript(query.sql).then(() => 0);
    return shadow;
  }
}

export const readSchema = (): string => readFileSync(path.join(PACKAGE_ROOT, 'prisma', 'schema.prisma'), 'utf8');

/** The SQL that takes the committed migrations to the schema; null when they agree. */
export async function schemaDiff(schema = readSchema()): Promise<string | null> {
  const adapter = bindMigrationAwareSqlAdapterFactory(new ScriptRunningAdapter({ url: ':memory:' }));
  const engine = await (await loadEngine()).new({ datamodels: [['schema.prisma', schema]] }, () => {}, adapter);
  const { exitCode, stdout } = await engine.diff({
    from: {
      tag: 'migrations',
      baseDir: MIGRATIONS_DIR,
      lockfile: { path: 'migration_lock.toml', content: 'provider = "sqlite"' },
      shadowDbInitScript: '',
      migrationDirectories: readMigrations().map(({ name, sql }) => ({
        path: name,
        migrationFile: { path: 'migration.sql', content: { tag: 'ok', value: sql } },
      })),
    },
    to: { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content: schema }] },
    script: true,
    exitCode: true,
    filters: { externalTables: SEARCH_TABLES, externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}
