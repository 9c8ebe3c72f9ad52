// How each thing other than a gate appears among the results.
import { groupBy, maxBy, pick } from 'es-toolkit';
import { unversioned, type ApiKind } from '@/lib/lifecycle/api';
import type { Kep, Note } from '@/lib/lifecycle/model';
import { findOption, isListed, optionAnchor, type Option } from '@/lib/lifecycle/options';
import { addMinors, versionOrder } from '@/lib/lifecycle/version';
import { noteTitle, noteWords } from '@/lib/text/notes';
import { describeOptionLife, OPTION_KIND_NAMES, optionAdvice, optionLabel } from '@/lib/text/options';
import { kepPath, notePath, optionsPath, releasePath } from '@/lib/urls';
import type { CatalogIndex } from './catalog-index';
import type { IndexedApi, IndexedOption, Suggestion } from './search-index';

export const kepEntry = ({ number, title }: Pick<Kep, 'number' | 'title'>) =>
  ({ kind: 'KEP', label: `KEP-${number}`, detail: title, href: kepPath(number) }) satisfies Suggestion;

export function noteEntry(note: Note, articleTitles: Record<string, string>) {
  const source = note.article ? articleTitles[note.article] : `Release note, ${note.release}`;
  const words = note.gist ? `Model-written gist: ${note.gist}` : !note.article && noteWords(note);
  const detail = [source, words].filter(Boolean).join(' · ').replaceAll('`', '');
  return { kind: 'Note', label: noteTitle(note), detail, href: notePath(note) } satisfies Suggestion;
}

export function optionEntry(option: Option, { options }: CatalogIndex): Omit<IndexedOption, 'weight'> {
  const life = describeOptionLife(option, options.releases[0]!.release);
  const words = [life, optionAdvice(option)].filter(Boolean).join(' ').replaceAll('`', '');
  return {
    id: optionAnchor(option),
    kind: 'Option',
    label: optionLabel(option),
    detail: `${option.component} ${OPTION_KIND_NAMES[option.kind]} · ${words}`,
    href: optionsPath({}, optionAnchor(option)),
    option: pick(option, ['component', 'kind', 'name']),
    removed: option.runs.at(-1)!.removed !== undefined,
  };
}

const removalOf = ({ served }: ApiKind): string | null => (served.at(-1)?.to ? addMinors(served.at(-1)!.to!, 1) : null);
const arrivalOf = ({ served }: ApiKind): string | undefined => served[0]?.from;

function describeApi(api: ApiKind, sameKind: ApiKind[]): string {
  const [arrival, removal] = [arrivalOf(api), removalOf(api)];
  const since = (release?: string) => (release ? ` since ${release}` : '');
  if (!removal) return `Served${since(arrival)}${api.byDefault ? '' : ', where --runtime-config turns it on'}.`;
  const living = sameKind.filter((other) => !removalOf(other));
  const next = maxBy(living, (other) => +other.byDefault * 1e9 + versionOrder(arrivalOf(other) ?? '1.0'));
  const advice = next
    ? `Use ${next.apiVersion}, ${next.byDefault ? 'served' : 'which --runtime-config can turn on'}${since(arrivalOf(next))}.`
    : 'No API version has this kind any longer.';
  return `Removed in ${removal}. ${advice}`;
}

export function apiEntries({ api, options, releases }: CatalogIndex): Omit<IndexedApi, 'weight'>[] {
  const byKind = groupBy(api.kinds, ({ kind }) => kind);
  const gatedTypes = new Set(api.fields.filter(({ path }) => path === '').map(({ type }) => type));
  return api.kinds.map((one) => {
    const option = findOption(options, 'kube-apiserver', 'api-version', one.apiVersion);
    const changedIn = releases.find(({ version }) => version === (removalOf(one) ?? arrivalOf(one)));
    const elsewhere = changedIn ? releasePath(changedIn.version) : '/can-i-use';
    return {
      id: `${one.apiVersion} ${one.kind}`,
      kind: 'API version',
      label: one.apiVersion,
      detail: `${one.kind} · ${describeApi(one, byKind[one.kind]!)}`,
      href: option && isListed(option) ? optionsPath({}, optionAnchor(option)) : elsewhere,
      apiKind: one.kind,
      removed: removalOf(one) !== null,
      gated: one.type !== null && gatedTypes.has(unversioned(one.type)),
    };
  });
}
