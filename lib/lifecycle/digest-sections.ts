import { partition, sortBy, uniq } from 'es-toolkit';
import type { GradedStep, PatchStep } from './changes';
import type { Fate, Note } from './model';
import { hasWords, linkTo } from './notes';
import type { SigNote } from './sig-notes';

/** `touched` has the gates of other SIGs whose steps concern the chosen ones. */
const STEP_SECTIONS = ['graduated', 'new', 'changed', 'going-away', 'touched'] as const;
/** A note of several kinds stands under the first. */
const NOTE_KINDS = ['deprecation', 'api-change', 'feature', 'regression', 'bug', 'documentation'] as const;
export const DIGEST_SECTIONS = ['action', ...STEP_SECTIONS, ...NOTE_KINDS, 'other'] as const;
export type DigestSectionId = (typeof DIGEST_SECTIONS)[number];

/** A gate's step, with what an article says around it. */
export interface DigestStep extends GradedStep {
  owner: string;
  /** The owner, and the SIGs that its notes are labelled with. */
  concerns: string[];
  summary: string | null;
  /** The old behaviour that it keeps, where it is a legacy switch and so no feature. */
  keeps: string | null;
  /** The summary is in the digest's language, which is not English. */
  translated?: true;
  keps: number[];
  /** What became of the feature, where this step removes the gate for good. */
  fate: Fate | null;
  /** The step ends at the newest patch, so these explain a note that says otherwise. */
  inPatches: PatchStep[];
  /** The notes that made it. Each stands once in the digest, so maybe in an earlier entry. */
  madeBy: Pick<Note, 'id' | 'prs'>[];
}

export interface DigestNote extends SigNote {
  /** The gist is in the digest's language, which is not English. */
  translated?: true;
}

/** A gate's step with the notes on that gate, or one note alone. */
export interface DigestEntry {
  step: DigestStep | null;
  /** Those that made the step come first. */
  notes: DigestNote[];
  keps: number[];
}

export interface DigestSection {
  id: DigestSectionId;
  entries: DigestEntry[];
  /** Notes with neither a gist nor their text. A sync turns them into entries. */
  unworded: DigestNote[];
}

function sectionOfStep({ kinds, owner, keeps }: DigestStep, sigs: string[]): DigestSectionId {
  if (sigs.length > 0 && !sigs.includes(owner)) return 'touched';
  if (kinds.includes('removed') || kinds.includes('deprecated')) return 'going-away';
  if (kinds.includes('added')) return keeps ? 'going-away' : 'new';
  return kinds.includes('promoted') ? 'graduated' : 'changed';
}

const sectionOfNote = ({ actionRequired, kinds }: SigNote): DigestSectionId =>
  actionRequired ? 'action' : (NOTE_KINDS.find((kind) => kinds.includes(kind)) ?? 'other');

const STAGE_ORDER = ['ga', 'beta', 'alpha', 'deprecated', undefined];

/** Puts each step and each note in one place. The gates that `sigs` own come first. */
export function arrange(steps: DigestStep[], notes: DigestNote[], sigs: string[]): DigestSection[] {
  const ordered = sortBy(steps, [
    (step) => DIGEST_SECTIONS.indexOf(sectionOfStep(step, sigs)),
    ({ after }) => STAGE_ORDER.indexOf(after?.stage),
    ({ gate }) => gate.toLowerCase(),
  ]);
  const made = (note: SigNote, step: DigestStep) => step.madeBy.some(({ id }) => id === note.id);
  const stepOf = (note: SigNote) =>
    note.actionRequired
      ? undefined
      : (ordered.find((step) => made(note, step)) ?? ordered.find(({ gate }) => hasWords(note) && linkTo(note, gate)));
  const placed = sortBy(notes, [({ prs }) => prs[0] ?? Infinity, 'id']).map((note) => ({ note, step: stepOf(note) }));
  const notesUnder = (step?: DigestStep) => placed.filter((place) => place.step === step).map(({ note }) => note);

  const stepEntry = (step: DigestStep): DigestEntry => {
    const own = sortBy(notesUnder(step), [(note) => +!made(note, step)]);
    const keps = step.keps.length > 0 ? step.keps : own.flatMap((note) => (made(note, step) ? note.keps : []));
    return { step, notes: own, keps: uniq(keps) };
  };
  return DIGEST_SECTIONS.map((id) => {
    const alone = notesUnder().filter((note) => sectionOfNote(note) === id);
    const [worded, unworded] = partition(alone, (note) => hasWords(note) || note.actionRequired);
    const entries = [
      ...ordered.filter((step) => sectionOfStep(step, sigs) === id).map(stepEntry),
      ...worded.map((note) => ({ step: null, notes: [note], keps: note.keps })),
    ];
    return { id, entries, unworded };
  }).filter(({ entries, unworded }) => entries.length + unworded.length > 0);
}

/** The notes that made an entry's step, and stand in an earlier entry. */
export const madeAbove = ({ step, notes }: DigestEntry): DigestStep['madeBy'] =>
  step?.madeBy.filter(({ id }) => !notes.some((note) => note.id === id)) ?? [];
