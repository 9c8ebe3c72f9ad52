import { partition, sortBy, uniq } from 'es-toolkit';
import type { DigestStep } from './digest';
import { hasWords, linkTo } from './notes';
import type { SigNote } from './sig-notes';

export const STEP_SECTIONS = ['graduated', 'new', 'changed', 'going-away'] as const;
/** A note of several kinds stands under the first. */
const NOTE_KINDS = ['deprecation', 'api-change', 'feature', 'regression', 'bug', 'documentation'] as const;
export const DIGEST_SECTIONS = ['action', ...STEP_SECTIONS, ...NOTE_KINDS, 'other'] as const;
export type DigestSectionId = (typeof DIGEST_SECTIONS)[number];

/** A gate's step with the notes on that gate, or one note alone. */
export interface DigestEntry {
  step: DigestStep | null;
  /** Those that made the step come first. */
  notes: SigNote[];
  keps: number[];
}

export interface DigestSection {
  id: DigestSectionId;
  entries: DigestEntry[];
  /** Notes with neither a gist nor their text. A sync turns them into entries. */
  unworded: SigNote[];
}

function sectionOfStep({ kinds }: DigestStep): DigestSectionId {
  if (kinds.includes('removed') || kinds.includes('deprecated')) return 'going-away';
  if (kinds.includes('added')) return 'new';
  return kinds.includes('promoted') ? 'graduated' : 'changed';
}

const sectionOfNote = ({ actionRequired, kinds }: SigNote): DigestSectionId =>
  actionRequired ? 'action' : (NOTE_KINDS.find((kind) => kinds.includes(kind)) ?? 'other');

const STAGE_ORDER = ['ga', 'beta', 'alpha', 'deprecated', undefined];

/** Puts each step and each note in one place. In a section, the gates that `sigs` own come first. */
export function arrange(steps: DigestStep[], notes: SigNote[], sigs: string[]): DigestSection[] {
  const ordered = sortBy(steps, [
    (step) => DIGEST_SECTIONS.indexOf(sectionOfStep(step)),
    ({ owner }) => +!sigs.includes(owner),
    ({ after }) => STAGE_ORDER.indexOf(after?.stage),
    ({ gate }) => gate.toLowerCase(),
  ]);
  const made = (note: SigNote, step: DigestStep) => step.madeBy.some(({ id }) => id === note.id);
  const stepOf = (note: SigNote) =>
    note.actionRequired
      ? undefined
      : (ordered.find((step) => made(note, step)) ?? ordered.find(({ gate }) => linkTo(note, gate)));
  const placed = sortBy(notes, [({ prs }) => prs[0] ?? Infinity, 'id']).map((note) => ({ note, step: stepOf(note) }));
  const notesUnder = (step?: DigestStep) => placed.filter((place) => place.step === step).map(({ note }) => note);

  const stepEntry = (step: DigestStep): DigestEntry => {
    const own = sortBy(notesUnder(step), [(note) => +!made(note, step), (note) => +!hasWords(note)]);
    const keps = step.keps.length > 0 ? step.keps : own.flatMap((note) => (made(note, step) ? note.keps : []));
    return { step, notes: own, keps: uniq(keps) };
  };
  return DIGEST_SECTIONS.map((id) => {
    const alone = notesUnder().filter((note) => sectionOfNote(note) === id);
    const [worded, unworded] = partition(alone, (note) => hasWords(note) || note.actionRequired);
    const entries = [
      ...ordered.filter((step) => sectionOfStep(step) === id).map(stepEntry),
      ...worded.map((note) => ({ step: null, notes: [note], keps: note.keps })),
    ];
    return { id, entries, unworded };
  }).filter(({ entries, unworded }) => entries.length + unworded.length > 0);
}
