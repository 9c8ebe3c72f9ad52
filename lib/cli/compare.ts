import { groupBy, partition } from 'es-toolkit';
import colours from 'picocolors';
import { comparisonJson } from '@/lib/queries/answers';
import { readSigs, requireComparison, strictly } from '@/lib/queries/requests';
import { terminalText } from '@/lib/formats/terminal';
import { isForExtensionAuthors } from '@/lib/lifecycle/action-notes';
import type { Action, Comparison, Difference } from '@/lib/lifecycle/comparison';
import { notesOfSteps } from '@/lib/lifecycle/comparison-notes';
import type { Note } from '@/lib/lifecycle/model';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { actionNotesTitle, AUDIENCE_NAMES, withRisk } from '@/lib/text/action-notes';
import { caveatOn } from '@/lib/text/caveats';
import { ACTION_WORDS, comparisonTitle, describeComparison, describeUnseenFlip } from '@/lib/text/comparison';
import { NO_NOTE, noteTitle } from '@/lib/text/notes';
import { colouredState, columns, printAnswer, savedCatalog, type LookupOptions } from './lookup';
import { creditLines, noteLines } from './note-lines';

const UNDER_GATE = '      ';

const row = ({ gate, before, after, steps, flips }: Difference): string[] => [
  terminalText(gate.name),
  colouredState(before),
  `→ ${colouredState(after)}`,
  colours.dim(steps.map(({ release }) => release).join(', ')),
  describeUnseenFlip({ before, after, flips }) || '',
];

function actionLines({ actionNotes, downgrade }: Comparison): string[] {
  if (actionNotes.length === 0) return [];
  const [folded, shown] = partition(
    actionNotes,
    (note) => isForExtensionAuthors(note) && !(downgrade && note.downgrade),
  );
  const pulls = folded.map((note) => (note.prs.length > 0 ? `#${note.prs[0]}` : note.id));
  return [
    '',
    colours.bold(`${actionNotesTitle(downgrade)} (${actionNotes.length})`),
    ...shown.flatMap((note) =>
      noteLines(withRisk(note, downgrade), '  ', [note.release, ...note.links.map(({ gate }) => gate)]),
    ),
    ...(folded.length > 0
      ? [colours.dim(`  Only for ${AUDIENCE_NAMES['extension-author']}: ${pulls.join(', ')}`)]
      : []),
  ];
}

function comparisonText(comparison: Comparison, sigs: string[], catalog: CatalogIndex): string[] {
  const caveat = caveatOn(comparison.from, comparison.to);
  const shown = new Map<string, Note>(
    comparison.actionNotes.filter((note) => !isForExtensionAuthors(note)).map((note) => [note.id, note]),
  );
  // One note often makes the steps of many gates.
  function linesOf(note: Note, release: string): string[] {
    if (shown.has(note.id)) return [UNDER_GATE + colours.dim(`${release} ${noteTitle(note)}; see above.`)];
    shown.set(note.id, note);
    return noteLines(note, UNDER_GATE, [release]);
  }
  const linesUnder = (difference: Difference) =>
    notesOfSteps(difference, comparison, catalog).flatMap(({ release, notes }) =>
      notes.length > 0
        ? notes.flatMap((note) => linesOf(note, release))
        : UNDER_GATE + colours.dim(`${release} ${NO_NOTE}`),
    );
  const groups = Object.entries(groupBy(comparison.differences, ({ action }) => action));
  return [
    ...(sigs.length > 0 ? [comparisonTitle(comparison.from.version, comparison.to.version, sigs)] : []),
    colours.bold(describeComparison(comparison)),
    ...(caveat ? [caveat] : []),
    ...actionLines(comparison),
    ...groups.flatMap(([action, differences]) => {
      const { title, advice } = ACTION_WORDS[action as Action];
      const rows = columns(differences.map(row)).split('\n');
      return [
        '',
        `${colours.bold(`${title} (${differences.length})`)}. ${advice}`,
        ...differences.flatMap((difference, index) => [rows[index]!, ...linesUnder(difference)]),
      ];
    }),
    ...creditLines([...shown.values()]),
  ];
}

export const compare = (from: string, to: string, options: LookupOptions & { sig?: string[] }): Promise<number> =>
  printAnswer(options, async () => {
    const { catalog } = await savedCatalog();
    const { sigs } = strictly(readSigs({ sig: options.sig }, catalog));
    const comparison = requireComparison(catalog, `${from}...${to}`, sigs);
    return { json: comparisonJson(comparison, catalog), text: () => comparisonText(comparison, sigs, catalog) };
  });
