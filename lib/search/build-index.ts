import { groupBy, omit, pick, round } from 'es-toolkit';
import MiniSearch, { type AsPlainObject, type Options } from 'minisearch';
import type { Gate, Note, Translation } from '@/lib/lifecycle/model';
import { isListed } from '@/lib/lifecycle/options';
import { firstRelease, lastRun } from '@/lib/lifecycle/state';
import type { Symptom } from '@/lib/lifecycle/symptoms';
import { minorsBetween } from '@/lib/lifecycle/version';
import { briefStanding } from '@/lib/text/standing';
import type { CatalogIndex } from './catalog-index';
import { apiEntries, kepEntry, noteEntry, optionEntry } from './entries';
import { fieldTermsOf } from './field-terms';
import { ENGLISH, JAPANESE, type Document, type Indexed, type IndexedGate, type StoredIndex } from './search-index';
import { hasJapanese } from './terms';

type Entry = [subject: Indexed, words: Omit<Document, 'id'>];

/** A gate answers a question better than the note, the KEP or the option that says the same. */
const WEIGHTS = { note: 0.9, kep: 0.8, option: 0.8, removedApi: 0.8, api: 0.4 };

const joined = (texts: (string | null | undefined)[]): string => texts.filter(Boolean).join(' ');

/** People ask about the gates that much was written about, and seldom about those that are long gone. */
function weightOf(gate: Gate, catalog: CatalogIndex): number {
  const goneFor = gate.removedIn ? minorsBetween(gate.removedIn, catalog.releases.at(-1)!.version) : 0;
  return round((1 + Math.log1p(catalog.notesOf(gate.name).length) / 10) * (1 - Math.min(goneFor, 25) / 150), 2);
}

function gateEntry(gate: Gate, catalog: CatalogIndex): Entry {
  const fields = fieldTermsOf(catalog.api).get(gate.name) ?? [];
  const subject: IndexedGate = {
    ...pick(gate, ['name', 'aliases', 'brief', 'keps']),
    id: gate.name,
    kind: 'Gate',
    weight: weightOf(gate, catalog),
    history: [{ from: firstRelease(gate), to: lastRun(gate).to }],
    standing: briefStanding(gate, catalog),
    fields,
  };
  const related = [
    ...gate.aliases,
    ...gate.keps.map((number) => catalog.kep(number)?.title),
    ...fields.flatMap(({ kind, path, values = [] }) => [path.split('.').at(-1) || kind, ...values]),
    ...(gate.feature?.config ?? []).map(({ name }) => name),
  ];
  return [
    subject,
    {
      name: gate.name,
      summary: joined([gate.brief, gate.summary ?? gate.description]),
      related: joined(related),
      notes: joined(catalog.notesOf(gate.name).map(({ gist }) => gist)),
    },
  ];
}

/** Any other note with a gist is found through its gates. */
const standsAlone = ({ gist, links, actionRequired }: Note): boolean =>
  gist !== null && (links.length === 0 || actionRequired);

function indexWords(documents: Document[], options: Options<Document>): AsPlainObject {
  const words = new MiniSearch(options);
  words.addAll(documents);
  return words.toJSON();
}

export function buildIndex(catalog: CatalogIndex, symptoms: Symptom[]): StoredIndex {
  const symptomsOf = groupBy(
    symptoms.filter(({ text }) => !hasJapanese(text)),
    ({ about }) => about,
  );
  const articles = Object.fromEntries(catalog.articles.map(({ slug, title }) => [slug, title]));
  const entries: Entry[] = [
    ...catalog.gates.map((gate) => gateEntry(gate, catalog)),
    ...catalog.notes
      .filter((note) => standsAlone(note) || symptomsOf[note.id])
      .map((note): Entry => [
        { ...noteEntry(note, articles), id: note.id, weight: WEIGHTS.note },
        { summary: note.gist! },
      ]),
    ...catalog.keps.map((kep): Entry => [
      { ...kepEntry(kep), id: `kep-${kep.number}`, weight: WEIGHTS.kep },
      { summary: kep.title },
    ]),
    ...catalog.options.options
      .filter((option) => isListed(option) && option.kind !== 'api-version')
      .map((option): Entry => [
        { ...optionEntry(option, catalog), weight: WEIGHTS.option },
        { name: option.name, related: joined([option.component, option.kind, option.advice]) },
      ]),
    ...apiEntries(catalog).map((api): Entry => [
      { ...api, weight: api.removed ? WEIGHTS.removedApi : WEIGHTS.api },
      { name: api.apiKind, related: joined([api.label, api.removed ? 'API removed' : 'API']) },
    ]),
  ];
  const documents = entries.flatMap(([{ id }, words]): Document[] => {
    const texts = (symptomsOf[id] ?? []).map(({ text }) => text);
    return [
      { id, ...words, symptoms: joined(texts) || undefined },
      ...texts.map((symptom, place) => ({ id: `${id}#${place}`, symptom })),
    ];
  });
  return {
    subjects: entries.map(([subject]) => ({
      ...subject,
      symptoms: symptomsOf[subject.id]?.map((symptom) => omit(symptom, ['about'])),
    })),
    words: indexWords(documents, ENGLISH),
    releases: catalog.releases.map(({ version }) => version),
    upcoming: catalog.upcoming.map(({ version }) => version),
    platforms: catalog.platforms.filter(({ kind }) => kind === 'version-map'),
    sigs: catalog.sigs,
    keps: catalog.keps.map((kep) => pick(kep, ['number', 'title'])),
    articles,
  };
}

/** The Japanese words for the same subjects, under the same ids. */
export function buildJapanese(catalog: CatalogIndex, symptoms: Symptom[], translations: Translation[]): AsPlainObject {
  const translated = new Map(translations.map(({ key, text }) => [key, text]));
  const symptomsOf = groupBy(symptoms, ({ about }) => about);
  const documents = [
    ...catalog.gates.map(({ name }) => ({
      id: name,
      summary: translated.get(name),
      symptoms: joined((symptomsOf[name] ?? []).map(({ text }) => text)),
      notes: joined(catalog.notesOf(name).map(({ id }) => translated.get(id))),
    })),
    ...catalog.notes.filter(standsAlone).map(({ id }) => ({ id, notes: translated.get(id) })),
  ];
  return indexWords(documents, JAPANESE);
}
