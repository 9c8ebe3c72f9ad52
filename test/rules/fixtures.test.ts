import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs, stripVTControlCharacters } from 'node:util';
import { expect, it } from 'vitest';
import { judgeWorkloads } from '@/lib/can-i-use/upgrade';
import { runCheck } from '@/lib/check/check';
import { reportText } from '@/lib/cli/check-text';
import { rules } from '../check/support';

const FOLDER = path.join(import.meta.dirname, 'fixtures');

// An input's first line gives its releases. To add a case, add an input, run vitest with --update, and read its report.
it.each(readdirSync(FOLDER).filter((file) => !file.endsWith('.out')))(
  'reports on %s as the file beside it',
  async (file) => {
    const text = readFileSync(path.join(FOLDER, file), 'utf8');
    const args = text.split('\n')[0].split(' ').slice(2);
    const { values } = parseArgs({ args, options: { from: { type: 'string' }, to: { type: 'string' } } });
    const report = runCheck([{ file, text }], values, { ...rules(), notes: [] }, judgeWorkloads);
    await expect(stripVTControlCharacters(reportText(report, 'http://127.0.0.1:3000'))).toMatchFileSnapshot(
      path.join(FOLDER, `${file}.out`),
    );
  },
);
