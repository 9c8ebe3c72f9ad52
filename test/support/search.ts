import { readFileSync } from 'node:fs';
import path from 'node:path';
import { once } from 'es-toolkit';
import { buildIndex, buildJapanese } from '@/lib/search/build-index';
import { gateMatches } from '@/lib/search/gate-matches';
import { pullRequestIn } from '@/lib/search/query';
import { loadIndex, loadJapanese } from '@/lib/search/search-index';
import { suggest } from '@/lib/search/suggestions';
import { hasJapanese } from '@/lib/search/terms';
import { bundledCatalog } from './catalog';
import { bundledIndex } from './gates';

const asSent = (data) => JSON.parse(JSON.stringify(data));
const english = once(() => loadIndex(asSent(buildIndex(bundledIndex(), bundledCatalog().symptoms))));
const japanese = once(() => {
  const { symptoms, translations } = bundledCatalog();
  return loadJapanese(asSent(buildJapanese(bundledIndex(), symptoms, translations)));
});
const indexFor = (text) => ({ ...english(), japanese: hasJapanese(text) ? japanese() : undefined });

export const gatesMatching = (text) => (text.trim() === '' ? null : gateMatches(indexFor(text), text));

/** What the search box offers over the bundled catalog. */
export function found(text) {
  const pr = pullRequestIn(text);
  const notes = bundledCatalog().notes.filter(({ prs }) => prs.includes(pr));
  return suggest(indexFor(text), text, notes);
}

/** Each question of a fixture, with the place of its first right answer: 0 for the top, Infinity for none. */
export const answered = (fixture) =>
  readFileSync(path.join(import.meta.dirname, '../search/fixtures', `${fixture}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const { ask, finds } = JSON.parse(line);
      const labels = found(ask).map(({ label }) => label);
      const place = labels.findIndex((label) => finds.includes(label.replace(/^--|^Pull request /, '')));
      return { ask, finds, labels, place: place < 0 ? Infinity : place };
    });
