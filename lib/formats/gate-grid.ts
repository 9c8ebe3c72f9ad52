import type { Gate } from '@/lib/lifecycle/model';
import { removalsOf, runAt } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';
import { columnLabel, doubtFootnote } from '@/lib/text/caveats';
import { briefState } from '@/lib/text/wording';
import { timelinePath } from '@/lib/timeline/filters';
import type { Column } from '@/lib/timeline/lanes';
import { gatePath } from '@/lib/urls';
import { markdownLink, markdownTable, markdownText } from './markdown';

type GridGate = Pick<Gate, 'name' | 'history' | 'removedIn' | 'fate'>;

const AFTER_REMOVAL: Partial<Record<string, string>> = {
  'always-on': 'Always on · no gate',
  'always-off': 'Always off · no gate',
  dropped: 'Dropped',
  renamed: 'Gate renamed',
  merged: 'Gate merged',
};

function cellText(gate: GridGate, release: string): string {
  const run = runAt(gate.history, release);
  if (run) return briefState(run);
  const removal = removalsOf(gate).findLast((version) => compareVersions(version, release) <= 0);
  if (!removal) return '–';
  if (removal === gate.removedIn && gate.fate?.needsConfig) return 'Needs config · no gate';
  return (removal === gate.removedIn && AFTER_REMOVAL[gate.fate?.kind ?? '']) || 'Gate removed';
}

/** A chosen set as a table of gates by releases, for someone's own README. */
export function gateGridMarkdown(gates: GridGate[], axis: Column[], origin: string): string {
  const table = markdownTable(
    ['Gate', ...axis.map((column) => markdownText(columnLabel(column)))],
    gates.map((gate) => [
      markdownLink(gate.name, origin + gatePath(gate.name)),
      ...axis.map(({ version }) => cellText(gate, version)),
    ]),
  );
  const source = markdownLink('Gatewatch', origin + timelinePath({ gates: gates.map(({ name }) => name) }));
  const footnotes = ['On and off are the defaults.', markdownText(doubtFootnote(axis))].filter(Boolean);
  return `${table}\n\nFrom ${source}. ${footnotes.join(' ')}\n`;
}
