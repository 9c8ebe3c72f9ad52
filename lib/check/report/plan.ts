import type { ActionNote } from '@/lib/rules/facts';
import { noteTitle } from '@/lib/text/notes';
import { onOff } from '@/lib/text/wording';
import { notePath, pullRequestUrl } from '@/lib/urls';
import type { DefaultChange, Hop, Report } from '../model';

type Move = Pick<Hop, 'from' | 'to' | 'oldestKubelet'>;

export const planTitle = ({ from, to }: Pick<Report, 'from' | 'to'>): string => `The plan from ${from} to ${to}`;
export const hopTitle = ({ from, to }: Move): string => `${from} to ${to}`;

export const hopHeadings = ({ to }: Move) => ({
  before: `Before the move to ${to}`,
  after: `Once everything runs ${to}`,
  defaultChanges: 'Defaults that change',
  notes: 'Release notes that call for action (model-written gists)',
});

export const EVERYONES_NOTES = 'Release notes for every operator (model-written gists)';

export const LAGGING_NODES =
  "Kubelets and kube-proxy may lag the control plane. Each keeps its own release's gates, so for a node's settings, a move is that node's.";

export const skewText = ({ to, oldestKubelet }: Move): string | null =>
  oldestKubelet && `Every kubelet must run ${oldestKubelet} or later before the control plane moves to ${to}.`;

/** A patch is named, since it lies inside the hop. */
export const flipText = ({ release, default: on, added }: DefaultChange, { to }: Move): string =>
  `${added ? 'new, and' : 'now'} ${onOff(on)}${release === to ? '' : ` (in ${release})`}`;

export const noteWords = (note: ActionNote): string => note.gist ?? `${noteTitle(note)}, which is not summarised here.`;
export const noteUpstream = ({ prs: [pr] }: ActionNote): string | null => (pr ? pullRequestUrl(pr) : null);
export const actionNotePath = ({ id }: ActionNote): string => notePath({ id, article: null, anchor: null });
