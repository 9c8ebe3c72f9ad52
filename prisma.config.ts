import { defineConfig } from 'prisma/config';

// `generate` fetches a schema engine that it never runs, unless this names a file that exists.
if (process.argv.some((word) => word === 'generate' || word === 'format')) {
  process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;
}

export default defineConfig({ schema: 'prisma/schema.prisma', migrations: { path: 'prisma/migrations' } });
