import { apiVersionsFor, fieldsOf, type FieldData, type GateField } from '@/lib/lifecycle/fields';
import { forecastRemovals, type Forecasts } from '@/lib/lifecycle/forecast';
import type { Article, Catalog, CoreCatalog, Gate, Kep, Note } from '@/lib/lifecycle/model';
import { notesByGate } from '@/lib/lifecycle/notes';
import { ownedBy } from '@/lib/lifecycle/sig-notes';
import { findGate, nearestGates } from './find-gate';

/** A catalog with the look-ups that pages, routes and commands share. */
export class CatalogIndex {
  readonly gates: Gate[];
  readonly releases: Catalog['releases'];
  readonly upcoming: Catalog['upcoming'];
  readonly keps: Kep[];
  readonly planRevisions: Catalog['planRevisions'];
  readonly errata: Catalog['errata'];
  readonly api: FieldData;
  readonly cel: Catalog['cel'];
  readonly options: Catalog['options'];
  readonly platforms: Catalog['platforms'];
  readonly articles: Article[];
  /** Those that the catalog was given: a snapshot holds only the notes that concern a gate or an upgrade. */
  readonly notes: Note[];
  /** The SIGs that own or take part in a gate. */
  readonly sigs: string[];
  readonly forecasts: Forecasts;
  readonly #notes: Map<string, Note[]>;
  readonly #keps: Map<number, Kep>;

  constructor(catalog: CoreCatalog) {
    this.planRevisions = catalog.planRevisions;
    this.keps = catalog.keps;
    this.errata = catalog.errata;
    this.api = catalog.api;
    this.cel = catalog.cel;
    this.options = catalog.options;
    this.platforms = catalog.platforms;
    this.articles = catalog.articles;
    this.notes = catalog.notes;
    this.gates = catalog.gates;
    this.releases = catalog.releases;
    this.upcoming = catalog.upcoming;
    this.sigs = [...new Set(this.gates.flatMap((gate) => [gate.sig, ...gate.involvedSigs]))].sort();
    this.forecasts = forecastRemovals(this.gates, this.releases);
    this.#notes = notesByGate(catalog.notes);
    this.#keps = new Map(catalog.keps.map((kep) => [kep.number, kep]));
  }

  /** By name or alias, in any letter case. */
  findGate(text: string): Gate | undefined {
    return findGate(this.gates, text);
  }

  nearestGates(text: string, count: number): Gate[] {
    return nearestGates(this.gates, text, count);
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
