import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { importRules } from '@/scripts/import-rules';
import { folderOf } from '../support/cli';

function complaints(rule, files) {
  const cwd = folderOf(files);
  const filename = path.join(cwd, 'a.js');
  const config = { plugins: { imports: { rules: importRules } }, rules: { [`imports/${rule}`]: 'error' } };
  return new Linter({ cwd }).verify(readFileSync(filename, 'utf8'), config, { filename }).map(({ message }) => message);
}

test.each([
  ["import type { A } from './a';", 1],
  ["export const later = () => import('./a');", 1],
  ["import './c';", 0],
])('a circle is found through %s', (second, count) => {
  expect(complaints('no-circle', { 'a.js': "import './b';", 'b.ts': second, 'c.ts': '' })).toHaveLength(count);
});

test('a pure file may not reach Node through another', () => {
  const files = { 'a.js': "import 'yaml'; import './b';", 'b.ts': "import './c';", 'c.ts': "import 'node:fs';" };
  expect(complaints('runs-in-browser', files)).toEqual([expect.stringMatching(/b\.ts → .*c\.ts → node:fs$/)]);
});
