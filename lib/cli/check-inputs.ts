import { closeSync, createReadStream, openSync, readFileSync, readSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';

import { LIMITS, notText, tooLarge } from '@/lib/check/limits';
import type { Input, Notice } from '@/lib/check/model';
import { counted } from '@/lib/text/wording';
import { UserError } from './user-error';

/** Inside a folder: other people's code, and prose, whose examples configure nothing. */
const IGNORED = ['**/{.git,node_modules,.terraform}/**', '**/*.{md,mdx,rst,adoc,html,go,sarif}'];

function startsAsText(file: string): boolean {
  const [head, descriptor] = [Buffer.alloc(8192), openSync(file, 'r')];
  try {
    return !head.subarray(0, readSync(descriptor, head)).includes(0);
  } finally {
    closeSync(descriptor);
  }
}

class Reader {
  readonly inputs: Input[] = [];
  readonly notices: Notice[] = [];
  private readonly seen = new Set<string>();
  private bytes = 0;

  async read(name: string): Promise<void> {
    if (name === '-') return this.readStream('stdin', process.stdin);
    const stats = statSync(name);
    if (stats.isDirectory()) return this.readFolder(name);
    if (!stats.isFile()) return this.readStream(name, createReadStream(name));
    this.readFile(name);
  }

  private count(file: string, bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > LIMITS.inputBytes) throw tooLarge(file);
  }

  private readFile(file: string): void {
    if (this.seen.has(path.resolve(file))) return;
    this.seen.add(path.resolve(file));
    this.count(file, statSync(file).size);
    this.inputs.push({ file, text: readFileSync(file, 'utf8') });
  }

  private async readStream(file: string, stream: Readable): Promise<void> {
    const chunks: Buffer[] = [];
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      this.count(file, chunk.length);
      if (chunk.includes(0)) throw notText(file);
      chunks.push(chunk);
    }
    this.inputs.push({ file, text: Buffer.concat(chunks).toString() });
  }

  private async readFolder(folder: string): Promise<void> {
    const { glob } = await import('tinyglobby');
    const names = await glob('**', { cwd: folder, dot: true, ignore: IGNORED });
    const binaries: string[] = [];
    for (const file of names.sort().map((name) => path.join(folder, name))) {
      if (startsAsText(file)) this.readFile(file);
      else binaries.push(file);
    }
    if (binaries.length === 0) return;
    const examples = `${binaries.slice(0, 3).join(', ')}${binaries.length > 3 ? ', …' : ''}`;
    const message = `Passed over ${counted(binaries.length, 'file that is', 'files that are')} not UTF-8 text: ${examples}`;
    this.notices.push({ file: folder, line: null, message });
  }
}

/** Reads files, folders and standard input (`-`, or no path at all). */
export async function readInputs(paths: string[]): Promise<{ inputs: Input[]; notices: Notice[] }> {
  if (paths.length === 0 && process.stdin.isTTY) {
    throw new UserError('Name the files or folders to check, or pipe a config in. Use - to type one.');
  }
  const reader = new Reader();
  for (const name of new Set(paths.length > 0 ? paths : ['-'])) {
    await reader.read(name).catch(async (error: NodeJS.ErrnoException) => {
      const { getSystemErrorMap } = await import('node:util');
      const cause = error.errno && getSystemErrorMap().get(error.errno)?.[1];
      throw cause ? new UserError(`Cannot read ${error.path ?? name}: ${cause}.`) : error;
    });
  }
  return reader;
}
