import { createReadStream, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, LIMITS, notRead, notText, tooLarge } from '@/lib/input/limits';
import type { Input } from '@/lib/input/model';
import type { Notice } from '@/lib/text/places';
import { counted } from '@/lib/text/wording';
import { excluding, filesIn, identityOf } from './folder';
import { systemCause, UserError } from './user-error';

export const STANDARD_INPUT = 'stdin';

interface InputOptions {
  /** Whether a file in a folder has to do with the command. A large file is shown to it in pieces. */
  isRelevant(text: string, file: string): boolean;
  /** Globs of paths to leave out. */
  exclude?: string[];
}

interface Inputs {
  /** Those found in a folder are `optional`. */
  inputs: Input[];
  notices: Notice[];
  /** Nothing but white space was given. */
  empty: boolean;
}

const PIECE = LIMITS.documentLength;
const MOST_NAMED = 3;

const isUtf16 = (head: Buffer): boolean => /^(fffe|feff)/.test(head.toString('hex', 0, 2));

/** UTF-8's byte order mark stays in the text, so that a fix and its diff keep it. */
function inputOf(file: string, bytes: Buffer): Input {
  const text = (bytes.toString('hex', 0, 3) === 'efbbbf' ? '\ufeff' : '') + legacyHookDecode(bytes);
  return { file, text, ...(isUtf16(bytes) && { readOnly: 'Its file is in UTF-16, and only UTF-8 is written.' }) };
}

/** A program may name gates too, but unlike UTF-16 text it is full of other control bytes. */
const isBinary = (head: Buffer): boolean =>
  !isUtf16(head) && head.includes(0) && head.subarray(0, 8192).some((byte) => byte > 0 && byte < 7);

class Reader {
  readonly inputs: Input[] = [];
  readonly notices: Notice[] = [];
  empty = true;
  private readonly seen = new Set<string>();
  private bytes = 0;

  constructor(private readonly options: InputOptions) {}

  async read(name: string): Promise<void> {
    if (name === '-') return this.readStream(STANDARD_INPUT, process.stdin);
    const stats = statSync(name);
    if (stats.isDirectory()) return this.readFolder(name);
    if (!stats.isFile()) return this.readStream(name, createReadStream(name));
    if (this.isNew(name)) this.readFile(name);
    // It was met in a folder, where it could be set aside.
    else for (const input of this.inputs) if (input.file === name) input.optional = false;
  }

  private isNew(file: string | Buffer): boolean {
    const real = identityOf(file);
    return !this.seen.has(real) && Boolean(this.seen.add(real));
  }

  private count(file: string, bytes: number): void {
    if (this.bytes + bytes > LIMITS.inputBytes) throw tooLarge(file);
    this.bytes += bytes;
  }

  private add(input: Input): void {
    this.inputs.push(input);
    this.empty &&= !/\S/.test(input.text);
  }

  private readFile(file: string | Buffer, folder?: string): void {
    this.count(String(file), statSync(file).size);
    const input = { ...inputOf(String(file), readFileSync(file)), optional: folder !== undefined };
    if (folder !== undefined && !identityOf(file).startsWith(path.join(identityOf(folder), path.sep)))
      input.readOnly = `A link leads to its file, which is outside ${folder}.`;
    this.add(input);
  }

  private async readStream(file: string, stream: Readable): Promise<void> {
    const chunks: Buffer[] = [];
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      this.count(file, chunk.length);
      if (chunk.includes(0) && !isUtf16(chunks[0] ?? chunk)) throw notText(file);
      chunks.push(chunk);
    }
    this.add(inputOf(file, Buffer.concat(chunks)));
  }

  /** NUL bytes are left out of what is tested, so that a config in UTF-16 is noticed. */
  private async kindOf(file: Buffer): Promise<'relevant' | 'unrelated' | 'binary'> {
    const { size } = statSync(file);
    const pieces = size > PIECE ? createReadStream(file, { highWaterMark: PIECE }) : [readFileSync(file)];
    let [previous, holdsNul] = ['', false];
    for await (const piece of pieces as AsyncIterable<Buffer>) {
      if (isBinary(piece)) return 'binary';
      holdsNul ||= piece.includes(0);
      const text = (piece.includes(0) ? Buffer.from(piece.filter(Boolean)) : piece).toString();
      if (this.options.isRelevant(previous + text, String(file))) return 'relevant';
      this.empty &&= !/\S/.test(text);
      previous = text.slice(-1000);
    }
    return holdsNul ? 'binary' : 'unrelated';
  }

  private setAside(file: string, error: unknown): void {
    const cause = systemCause(error);
    if (!cause && !(error instanceof InputError)) throw error;
    const message = notRead(file, cause ? `${cause}.` : (error as InputError).message);
    this.notices.push({ file, line: null, message, unread: true });
  }

  private async readFolder(folder: string): Promise<void> {
    const binaries: string[] = [];
    for (const file of filesIn(folder, this.options.exclude, (name, error) => this.setAside(name, error))) {
      try {
        if (this.seen.has(identityOf(file))) continue;
        const kind = await this.kindOf(file);
        if (kind === 'binary') binaries.push(String(file));
        else if (kind === 'relevant' && this.isNew(file)) this.readFile(file, folder);
      } catch (error) {
        this.setAside(String(file), error);
      }
    }
    if (binaries.length === 0) return;
    const examples = `${binaries.slice(0, MOST_NAMED).join(', ')}${binaries.length > MOST_NAMED ? ', …' : ''}`;
    const message = `Passed over ${counted(binaries.length, 'file that is', 'files that are')} not UTF-8 text: ${examples}`;
    this.notices.push({ file: folder, line: null, message });
  }
}

/**
 * Reads files, folders and standard input (`-`, or no path at all). A path that cannot be read is an error.
 * Inside a folder it is an `unread` notice, and the rest is still read.
 */
export async function readInputs(paths: string[], options: InputOptions): Promise<Inputs> {
  if (paths.length === 0 && process.stdin.isTTY) {
    throw new UserError('Name the files or folders to check, or pipe a config in. Use - to type one.');
  }
  const reader = new Reader(options);
  for (const name of new Set(paths.length > 0 ? paths : ['-'])) {
    if (name !== '-' && excluding(options.exclude, path.dirname(name))(name)) continue;
    await reader.read(name).catch((error: unknown) => {
      const cause = systemCause(error);
      throw cause ? new UserError(`Cannot read ${name}: ${cause}.`) : error;
    });
  }
  const { inputs, notices } = reader;
  const empty = reader.empty && !notices.some(({ unread }) => unread);
  if (empty) notices.push({ file: null, line: null, message: 'The input is empty, so nothing was checked.' });
  return { inputs, notices, empty };
}
