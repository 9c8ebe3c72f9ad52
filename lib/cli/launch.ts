#!/usr/bin/env node
// The bin. Compiling is most of what a small check would cost, so the build leaves V8's compiled code beside the
// program. Another version of Node ignores that code, and compiles as usual.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';

const filename = path.join(__dirname, process.env.GATEWATCH_PROGRAM_FILE!);
export const cacheFile = `${filename}.cache`;
export const program = new Script(readFileSync(filename, 'utf8'), {
  filename,
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});

program.runInThisContext()(require, filename);
