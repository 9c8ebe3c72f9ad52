import colours from 'picocolors';
import { search as findSuggestions } from '@/lib/queries/search';
import { publicOrigin } from '@/lib/config';
import { terminalText } from '@/lib/formats/terminal';
import { LONGEST_SEARCH } from '@/lib/search/query';
import type { Suggestion } from '@/lib/search/search-index';
import { quoted } from '@/lib/text/wording';
import { printAnswer, type LookupOptions } from './lookup';
import { UserError } from './user-error';

const resultLines = ({ kind, label, detail, url }: Omit<Suggestion, 'href'> & { url: string }): string[] => [
  `${colours.bold(terminalText(label))} ${colours.dim(`(${kind})`)}`,
  `  ${terminalText(detail)}`,
  `  ${colours.dim(url)}`,
];

/** Exits with 1 where nothing matches, as grep does. */
export async function search(words: string[], options: LookupOptions): Promise<number> {
  const q = words.join(' ');
  if (q.length > LONGEST_SEARCH) throw new UserError(`A search takes at most ${LONGEST_SEARCH} characters.`);
  return printAnswer(options, async () => {
    const { suggestions } = await findSuggestions({ q });
    const results = suggestions
      .filter(({ kind }) => kind !== 'Search')
      .map(({ href, ...result }) => ({ ...result, url: href.startsWith('/') ? publicOrigin() + href : href }));
    const nothing = `Nothing matches ${terminalText(quoted(q))}. Try other words, or a gate, a field, a flag, a SIG, a release, a KEP or a pull request.`;
    return {
      json: { query: q, results },
      text: () => (results.length > 0 ? results.flatMap(resultLines) : [nothing]),
      exitCode: results.length > 0 ? 0 : 1,
    };
  });
}
