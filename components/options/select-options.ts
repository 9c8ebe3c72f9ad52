import { OPTION_COMPONENTS } from '@/lib/lifecycle/options';
import { minorOf, parseVersion } from '@/lib/lifecycle/version';
import { queryReader, type Query } from '@/lib/search/query';
import type { OptionEntry } from './option-rows';

/** A name may be typed with its dashes, with a value, or inside the message that refused it. */
function matches({ label, kind }: OptionEntry, typed: string): boolean {
  const name = label.toLowerCase();
  const text = typed.toLowerCase().replaceAll('_', '-');
  if (name.includes(text)) return true;
  return text.split(kind === 'flag' ? /[\s"'=,:]+/ : /[\s"',:]+|=(?=true|false)/).includes(name);
}

const minorSpelling = (value: string) => {
  const version = parseVersion(value);
  return version && minorOf(version);
};

/** The entries under a query's filters. */
export function selectOptions(entries: OptionEntry[], releases: string[], query: Query) {
  const { one, text, problems } = queryReader(query);
  const filters = {
    q: text('q').trim(),
    component: one('component', OPTION_COMPONENTS),
    release: one('release', releases, minorSpelling),
  };
  const chosen = entries.filter(
    (entry) =>
      matches(entry, filters.q) &&
      (filters.component ?? entry.component) === entry.component &&
      (filters.release ?? entry.release) === entry.release,
  );
  return { chosen, filters, problems };
}
