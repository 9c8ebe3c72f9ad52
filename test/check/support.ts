import { readFileSync } from 'node:fs';
import path from 'node:path';
import { once } from 'es-toolkit';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import { runCheck } from '@/lib/check/check';
import { bundledCatalog } from '../support/catalog';

/** Through JSON, as the command and the page get them. */
export const rules = once(() => JSON.parse(JSON.stringify(fieldRulesOf(bundledCatalog()))));

export const fixturePath = (name) => path.join(import.meta.dirname, 'fixtures', name);
export const fixture = (name) => readFileSync(fixturePath(name), 'utf8');

export const check = (text, to = '1.34', { from = null, file = 'input' } = {}) =>
  runCheck([{ file, text }], { to, from }, rules());

/** Each finding as "line component gate=value", and each skipped setting as "line skipped gate". */
export function settings(text, file = 'input') {
  const { findings, skipped } = check(text, '1.34', { file });
  return [
    ...findings.map(({ line, component, gate, value }) => `${line} ${component ?? 'any'} ${gate}=${value}`),
    ...skipped.map(({ line, gate }) => `${line} skipped ${gate}`),
  ];
}

export const verdicts = (text, to = '1.34') =>
  check(text, to).findings.map(({ gate, verdict }) => `${gate} ${verdict}`);

/** A command whose arguments reach the program exactly as given. */
export const argv = (...command) => JSON.stringify({ command });
