import { noteTitle } from '@/lib/text/notes';
import { onOff } from '@/lib/text/wording';
import { notePath } from '@/lib/urls';
import type { DefaultChange, Hop, Report } from '../model';
import type { ActionNote } from '../rules';

export const planTitle = ({ from, to }: Report): string => `The plan from ${from} to ${to}`;
export const hopTitle = ({ from, to }: Hop): string => `${from} to ${to}`;

export const hopHeadings = ({ to }: Hop) => ({
  before: `Before the move to ${to}`,
  after: `Once everything runs ${to}`,
  defaultChanges: 'Defaults that change',
  notes: 'Release notes that call for action (model-written gists)',
});

export const LAGGING_NODES =
  "Kubelets and kube-proxy may lag the control plane. Each keeps its own release's gates, so for a node's settings, a move is that node's.";

export const skewText = ({ to, oldestKubelet }: Hop): string | null =>
  oldestKubelet && `Every kubelet must run ${oldestKubelet} or later before the control plane moves to ${to}.`;

/** A patch is named, since it lies inside the hop. */
export const flipText = ({ release, default: on }: DefaultChange, { to }: Hop): string =>
  `now ${onOff(on)}${release === to ? '' : ` (in ${release})`}`;

export const noteWords = (note: ActionNote): string => note.gist ?? `${noteTitle(note)}, which is not summarised here.`;
export const actionNotePath = ({ id }: ActionNote): string => notePath({ id, article: null, anchor: null });
