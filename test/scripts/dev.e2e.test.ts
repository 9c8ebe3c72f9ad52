import path from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { MANY_COMMANDS, spawnCli } from '../support/cli';
import { loadedData } from '../support/site';

const RUN = path.resolve(import.meta.dirname, '../../scripts/run.js');

// Nothing else starts Next's development server, which reads the configuration in its own way.
it('`npm run dev` serves pages, and real 404s', MANY_COMMANDS, async () => {
  const { child, output, result } = spawnCli(['dev', '--port', '0'], {
    data: loadedData(),
    command: [process.execPath, RUN],
    // Under Vitest's value, Next would rewrite tsconfig.json.
    env: { NODE_ENV: undefined },
  });
  onTestFinished(async () => {
    child.kill('SIGTERM');
    await result;
  });
  const address = () => /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout)?.[0];
  await vi.waitUntil(() => address() ?? child.exitCode !== null, MANY_COMMANDS);

  const page = (route) =>
    fetch(address() + route).then(
      (response) => response.text(),
      () => expect.fail(output.stderr),
    );
  expect(await page('/?q=SidecarContainers')).toContain('href="/gates/SidecarContainers"');
  expect(await page('/gates/SidecarContainers')).toContain('id="v1.33"');
  expect((await fetch(`${address()}/gates/Nothing`)).status).toBe(404);
});
