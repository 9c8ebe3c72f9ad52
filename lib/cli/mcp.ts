import { finished } from 'node:stream/promises';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { terminalText } from '@/lib/formats/terminal';
import { newServer } from '@/lib/mcp/server';

/** Serves until the client closes standard input. Standard output is the protocol's alone. */
export async function mcp(): Promise<void> {
  if (process.stdin.isTTY)
    console.error('Waiting for a Model Context Protocol client on standard input. Ctrl-D ends it.');
  serveStdio(newServer, { onerror: ({ message }) => console.error(`gatewatch: ${terminalText(message)}`) });
  await finished(process.stdin, { writable: false });
}
