import { words } from 'es-toolkit';
import { apiVersionsFor, fieldsOf, type FieldData, type GateField } from '@/lib/lifecycle/fields';
import { forecastRemovals, type Forecasts } from '@/lib/lifecycle/forecast';
import type { Article, Catalog, Gate, Kep, Note } from '@/lib/lifecycle/model';
import { notesByGate } from '@/lib/lifecycle/notes';
import { ownedBy } from '@/lib/lifecycle/sig-notes';
import { findGate, spellingsOf } from './find-gate';
import { nearestNames } from './nearest';
import { namedBy } from './text-match';

const MOST_WORDS = 12;
const nameWords = (name: string): string[] => words(name).map((word) => word.toLowerCase());

/** A catalog with the look-ups that pages, routes and commands share. */
export class CatalogIndex {
  readonly gates: Gate[];
  readonly releases: Catalog['releases'];
  readonly upcoming: Catalog['upcoming'];
  readonly keps: Kep[];
  readonly errata: Catalog['errata'];
  readonly api: FieldData;
  readonly articles: Article[];
  /** Those that the catalog was given: a snapshot holds only the notes that concern a gate or an upgrade. */
  readonly notes: Note[];
  /** The SIGs that own or take part in a gate. */
  readonly sigs: string[];
  readonly forecasts: Forecasts;
  readonly #words: string[];
  readonly #notes: Map<string, Note[]>;
  readonly #keps: Map<number, Kep>;

  constructor(catalog: Catalog) {
    this.keps = catalog.keps;
    this.errata = catalog.errata;
    this.api = catalog.api;
    this.articles = catalog.articles;
    this.notes = catalog.notes;
    this.gates = catalog.gates;
    this.releases = catalog.releases;
    this.upcoming = catalog.upcoming;
    this.sigs = [...new Set(this.gates.flatMap((gate) => [gate.sig, ...gate.involvedSigs]))].sort();
    this.forecasts = forecastRemovals(this.gates, this.releases);
    this.#words = [...new Set(this.gates.flatMap(({ name }) => nameWords(name)))];
    this.#notes = notesByGate(catalog.notes);
    this.#keps = new Map(catalog.keps.map((kep) => [kep.number, kep]));
  }

  /** By name or alias, in any letter case. */
  findGate(text: string): Gate | undefined {
    return findGate(this.gates, text);
  }

  /** For a name that finds no gate: those it may be a slip for, then those that have its words, typos mended. */
  nearestGates(text: string, count: number): Gate[] {
    const slips = nearestNames(text, spellingsOf(this.gates), count).map((name) => this.findGate(name)!);
    const mended = nameWords(text)
      .slice(0, MOST_WORDS)
      .map((word) => nearestNames(word, this.#words, 1)[0] ?? word);
    const similar = mended.length > 0 ? namedBy(this.gates, mended.join(' ')) : [];
    return [...new Set([...slips, ...similar.sort((a, b) => a.name.length - b.name.length)])].slice(0, count);
  }

  notesOf(gate: string): Note[] {
    return this.#notes.get(gate) ?? [];
  }

  fieldsOf(gate: string): GateField[] {
    return fieldsOf(this.api, gate);
  }

  /** For `--runtime-config`. */
  apiVersionsFor(gate: string, release: string): string[] {
    return apiVersionsFor(this.api, gate, release);
  }

  kep(number: number): Kep | undefined {
    return this.#keps.get(number);
  }

  article(slug: string | null): Article | undefined {
    return this.articles.find((article) => article.slug === slug);
  }

  /** No SIGs means all of them. */
  gatesOwnedBy(sigs: string[]): Gate[] {
    return ownedBy(this.gates, sigs);
  }
}
