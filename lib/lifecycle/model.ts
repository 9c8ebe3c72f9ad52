import type { CelFeature } from './cel';
import type { FeatureFacts } from './feature-facts';
import type { FieldData } from './fields';
import type { OptionData } from './options';
import type { PlatformRow } from './platform';
import type { Symptom } from './symptoms';

export const STAGES = ['alpha', 'beta', 'ga', 'deprecated'] as const;
export type Stage = (typeof STAGES)[number];

/** What a state rests on, strongest first. */
export const BASES = ['binary', 'source', 'provisional', 'docs', 'notes'] as const;
export type Basis = (typeof BASES)[number];

export const SCOPES = ['kubernetes', 'kubeadm', 'kubectl'] as const;
export type Scope = (typeof SCOPES)[number];

/** The same switch under a new name; part of a wider switch; a config field or a flag. */
export const REPLACEMENTS = ['renamed', 'merged', 'moved'] as const;
export const FATES = ['always-on', 'always-off', 'dropped', ...REPLACEMENTS, 'unknown'] as const;

/** `default` and `locked` are null where no source says. */
export interface State {
  stage: Stage;
  default: boolean | null;
  locked: boolean | null;
}

/** A gate's state in one minor: that of the minor's newest observed patch. */
export interface Cell extends State {
  release: string;
  basis: Basis;
  /** Gates that must be on too. Only newer releases declare them. */
  requires: string[];
  /** The version that the state was copied from, when this release's source could not show it. */
  carriedFrom: string | null;
  /** The same for `requires`. */
  requiresCarriedFrom: string | null;
}

/** Consecutive releases of equal state. `to` is inclusive, and null while the run goes on. */
export interface Run extends State {
  from: string;
  to: string | null;
  basis: Basis;
}

/** An observed patch that differs from its minor. A null state means that it lacks the gate. */
export interface PatchDifference {
  version: string;
  state: State | null;
}

/** A component that differs from kube-apiserver in a minor. A null state means that it refuses the name. */
export interface ComponentDifference {
  release: string;
  component: string;
  state: State | null;
}

/** Another gate that must be on, or an API version that `--runtime-config` must name, for a gate to work in a minor. */
export interface Prerequisite {
  release: string;
  kind: 'gate' | 'api-version';
  name: string;
}

/** What became of the feature behind a removed gate. */
export interface Fate {
  kind: (typeof FATES)[number];
  /** The gate that it was renamed to or merged into, which may have been removed in its turn. */
  successor: string | null;
  /** The config field or flag that it moved to, such as `ClusterConfiguration.encryptionAlgorithm`. */
  setting: string | null;
  /** No gate is needed any more, but a setting still is. */
  needsConfig?: true;
  /** Null where the fate follows from the gate's last state. */
  reason: string | null;
}

export interface Gate {
  /** The id. kubeadm's gates are `kubeadm-<Name>`; `settingName` gives the name as a config spells it. */
  name: string;
  scope: Scope;
  /** Model-written. Null for a gate that a sync brought in. */
  summary: string | null;
  /** A few model-written words for a list's row. */
  brief: string | null;
  /** The official page's text, once synced. */
  description: string | null;
  /** The owner's slug, or `UNKNOWN_SIG`. */
  sig: string;
  sigBasis: 'kep' | 'notes' | 'catalog' | 'unknown';
  sigReason: string;
  /** Other SIGs with a part in it; never the owner. */
  involvedSigs: string[];
  keps: number[];
  /** Those that read it in some release. Nearly every component accepts every gate. */
  components: string[];
  /** Why those are its components. Null where they are only what a KEP lists, which is often wrong, or nothing. */
  componentsReason: string | null;
  /** Beyond its cells' `requires`. */
  prerequisites: Prerequisite[];
  /** Where its feature is more, or other, than the gate being on. */
  feature: FeatureFacts | null;
  aliases: string[];
  /** Oldest first, never empty. A release that lacks the gate has no cell. */
  cells: Cell[];
  /** `historyOf(cells, removedIn)`. */
  history: Run[];
  removedIn: string | null;
  fate: Fate | null;
  /** False where the records begin with the gate already there. */
  startKnown: boolean;
  patchDifferences: PatchDifference[];
  componentDifferences: ComponentDifference[];
  /** Minors whose unobserved last patches may have the gate, though the observed ones lack it. */
  possibleBackports: string[];
  /** Provisional releases in which other sources disagree with its cell, each with a sentence that says how. */
  doubts: { release: string; reason: string }[];
}

export interface Release {
  /** A minor, such as `1.32`. */
  version: string;
  date: string | null;
  endOfLife: string | null;
  finalPatch: string | null;
  /** That of its newest observed patch, or `docs`. */
  basis: Basis;
  /** Oldest first. */
  observed: { version: string; basis: Basis }[];
}

/** A minor that has a date, scheduled or past, but whose gates nobody has observed yet. */
export interface UpcomingRelease {
  version: string;
  date: string;
  endOfLife: string | null;
}

export interface Kep {
  number: number;
  title: string;
  sig: string;
  participatingSigs: string[];
  status: string | null;
  /** Its folder in kubernetes/enhancements, such as `keps/sig-node/1287-x`. */
  path: string;
  /** Planned minors: plans, never states. */
  milestones: { stage: Stage | 'removed'; release: string }[];
  /** The names that it gives to gates of the components. Not all of them ever came. */
  plannedGates: string[];
}

/** A KEP's milestones as one commit of kubernetes/enhancements left them. */
export interface PlanRevision {
  kep: number;
  date: string;
  /** Empty where a sync had no history. The change was then made by `date`. */
  commit: string;
  milestones: Kep['milestones'];
}

/** Releases in which a gate's official page and the observations disagree in the same way. */
export interface Erratum {
  gate: string;
  from: string;
  to: string;
  kind: 'existence' | 'stage' | 'default' | 'lock';
  documented: State | null;
  observed: State | null;
  basis: Basis;
}

export const LINK_REASONS = ['name', 'alias', 'misspelling', 'prose', 'kep', 'pull-request', 'catalog'] as const;

export interface NoteLink {
  gate: string;
  reason: (typeof LINK_REASONS)[number];
  /** The note announces the step that the gate really took in the note's release. */
  made: boolean;
  /** Where the note disagrees with what was observed, in our own words. */
  contradiction: string | null;
}

export const AUDIENCES = ['operator', 'app-developer', 'extension-author'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** One entry of the official release notes, or of an article. */
export interface Note {
  /** URL-safe and stable: `pr-128247` for an official note with a pull request. */
  id: string;
  /** The minor in which it landed. */
  release: string;
  /** Pull requests of kubernetes/kubernetes. */
  prs: number[];
  author: string | null;
  kinds: string[];
  sigs: string[];
  keps: number[];
  /** A pre-release listed it, and the release does not. The catalog leaves it out. */
  withdrawn?: boolean;
  actionRequired: boolean;
  /** Who has to act; model-labelled. Empty unless it requires action or concerns a downgrade. */
  audience: Audience[];
  /** Model-written: how it forbids or endangers a return to the release before. */
  downgrade: string | null;
  /** Patch releases that also list it. */
  backports: string[];
  /** An article's slug; null for an official note. */
  article: string | null;
  /** The entry's anchor on its article's page, and its place there. */
  anchor: string | null;
  position: number | null;
  /** Model-written English, for a bundled note that concerns a gate or requires action. */
  gist: string | null;
  /** The feature that a gist is about, where that feature has no gate. */
  gatelessFeature: string | null;
  /** The original words, once synced or imported. */
  text: string | null;
  language: 'en' | 'ja';
  /** The repository or file that `text` came from. */
  textSource: string | null;
  links: NoteLink[];
}

export interface Article {
  slug: string;
  title: string;
  release: string;
  sig: string | null;
  language: 'en' | 'ja';
  author: string | null;
  site: string | null;
  url: string | null;
  /** A page that lists it, where its own address is not known. */
  listedAt: string | null;
  bundled: boolean;
}

/** A gate's summary or a note's gist in Japanese; model-written. */
export interface Translation {
  subject: 'gate' | 'note';
  /** The gate's name or the note's id. */
  key: string;
  text: string;
}

export interface Catalog {
  /** Oldest first. */
  releases: Release[];
  /** Those after the newest of `releases`, oldest first. */
  upcoming: UpcomingRelease[];
  /** By name. */
  gates: Gate[];
  keps: Kep[];
  /** By KEP, oldest first. */
  planRevisions: PlanRevision[];
  errata: Erratum[];
  api: FieldData;
  cel: CelFeature[];
  options: OptionData;
  platforms: PlatformRow[];
  articles: Article[];
  notes: Note[];
  symptoms: Symptom[];
  translations: Translation[];
}

/** What every page may load. Only a search reads the symptoms, and only Japanese text the translations. */
export type CoreCatalog = Omit<Catalog, 'symptoms' | 'translations'>;

export const UNKNOWN_SIG = 'unknown';
