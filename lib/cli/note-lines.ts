import { uniq } from 'es-toolkit';
import colours from 'picocolors';
import { terminalText } from '@/lib/formats/terminal';
import type { Note } from '@/lib/lifecycle/model';
import { hasWords } from '@/lib/lifecycle/notes';
import { noteCredits, sentenceFromFacts } from '@/lib/text/notes';

/** A note under a heading: its gist, then the original. `labels` stand before its pull requests. */
export function noteLines(note: Note, indent: string, labels: string[] = []): string[] {
  const label = colours.dim(terminalText([...labels, ...note.prs.map((pr) => `#${pr}`)].join(' ')));
  const lead = hasWords(note) ? (note.gist ?? '') : sentenceFromFacts(note);
  const original = note.text?.split(/\r?\n/).filter((line) => line.trim()) ?? [];
  return [
    `${indent}${`${label} ${terminalText(lead)}`.trim()}`,
    ...original.map((line) => `${indent}  ${colours.dim('>')} ${terminalText(line)}`),
    ...uniq(note.links.flatMap(({ contradiction }) => contradiction ?? [])).map(
      (contradiction) => `${indent}  Contradicts what was observed. ${terminalText(contradiction)}`,
    ),
  ];
}

export function creditLines(notes: Note[], withSummary = false): string[] {
  const credits = noteCredits(notes, withSummary);
  return credits.length > 0 ? ['', colours.dim(terminalText(credits.join(' ')))] : [];
}
