import { Command, CommanderError, Option } from 'commander';
import { terminalText } from '@/lib/formats/terminal';
import { version } from '../../package.json';
import { systemCause } from './user-error';

const USAGE_ERROR = 2;

export const format = (...others: string[]) =>
  new Option('--format <format>', 'what to print').choices(['text', ...others]).default('text');

export async function exitWith(code: Promise<number>): Promise<void> {
  process.exitCode = await code;
}

export const newProgram = (name: string): Command =>
  new Command(name)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.split('\n').map(terminalText).join('\n')) });

interface Failures {
  /** One line for an error that the user can mend. Null for any other, which is printed with its stack. */
  explain: (error: unknown) => string | null;
  failureCode: () => number;
}

export function run(program: Command, { explain, failureCode }: Failures): void {
  // `gatewatch … | head` closes the pipe early, which is a failure only under --strict.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' && !program.args.includes('--strict')) return;
    console.error(`gatewatch: Cannot write the output: ${systemCause(error) ?? error.message}.`);
    process.exit(USAGE_ERROR);
  });

  program.parseAsync().catch((error: unknown) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && USAGE_ERROR;
    else {
      const message = explain(error);
      console.error(message === null ? error : `gatewatch: ${terminalText(message)}`);
      process.exitCode = failureCode();
    }
  });
}
