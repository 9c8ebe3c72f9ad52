import type { Note, PlanRevision } from '@/lib/lifecycle/model';
import type { GatePage } from '@/lib/sources/gate-pages';
import type { KepFile } from '@/lib/sources/keps';
import type { KubeadmRow } from '@/lib/sources/kubeadm-page';
import type { Observation } from '@/lib/sources/observation';
import type { ReleaseDates } from '@/lib/sources/release-schedule';
import type { Authored } from './authored';
import type { FieldRows } from './fields/rows';
import type { OptionRows } from './options/schemas';

/** What upstream says. The bundle holds it without prose; a sync reads it with. */
export interface Facts {
  observations: Observation[];
  pages: GatePage[];
  kubeadm: KubeadmRow[];
  keps: KepFile[];
  planRevisions: PlanRevision[];
  dates: ReleaseDates[];
  /** Official notes, one for each pull request. */
  notes: Note[];
}

/** Everything that a catalog is built from, imports aside. */
export interface Inputs extends Facts {
  authored: Authored;
  fields: FieldRows;
  options: OptionRows;
}
