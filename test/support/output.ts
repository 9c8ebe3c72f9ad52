import { vi } from 'vitest';

/** What a command prints when it runs in this process. */
export async function outputOf(command: () => Promise<unknown>) {
  const output = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((line) => (output.stdout += `${line}\n`)),
    vi.spyOn(console, 'error').mockImplementation((line) => (output.stderr += `${line}\n`)),
  ];
  await command().finally(() => spies.forEach((spy) => spy.mockRestore()));
  return output;
}
