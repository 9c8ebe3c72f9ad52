import { groupBy, minBy } from 'es-toolkit';
import { LINK_REASONS, type Note, type NoteLink } from '@/lib/lifecycle/model';
import { bidsOf, OUTRIGHT, type Bid } from './bids';
import { contradictionIn } from './contradictions';
import { evidenceIn, type Evidence } from './evidence';
import type { GateIndex } from './gate-index';
import { addTo } from './names';
import { sentencesOf } from './sentences';

const hasOwnLinks = (note: Note): boolean => note.text === null || note.gist !== null;

/** The notes of one article compete with each other, and so do the official ones. */
const stepKey = (note: Note, gate: string, release: string): string => `${note.article} ${gate} ${release}`;

/** Of the bids for one step: every outright statement; failing those, the best case for what it chiefly is. */
function winners(bids: Bid[], isTaken: boolean): Bid[] {
  const outright = bids.filter(({ score }) => score === OUTRIGHT);
  if (isTaken) return outright;
  const isChief = ({ kind }: Bid) => ['promoted', 'demoted', 'deprecated', 'added', 'removed'].includes(kind);
  if (outright.some(isChief)) return outright;
  const contenders = bids.some(isChief) ? bids.filter(isChief) : outright.length > 0 ? [] : bids;
  const best = minBy(contenders, ({ score }) => -score);
  return best ? [...outright, best] : outright;
}

function linksOf(note: Note, evidence: Evidence[], won: Set<Evidence>): NoteLink[] {
  return Object.entries(groupBy(evidence, ({ gate }) => gate.name)).flatMap(([gate, all]) => {
    const made = all.some((one) => won.has(one));
    const grounds = all.filter((one) => one.suffices || (made && (one.certainty === 1 || won.has(one))));
    const reason = LINK_REASONS.find((candidate) => grounds.some((one) => one.reason === candidate));
    const contradiction = grounds.map((one) => contradictionIn(note, one)).find(Boolean) ?? null;
    return reason ? { gate, reason, made, contradiction } : [];
  });
}

/**
 * Links every note that has text, apart from the bundled article entries.
 * `others` are notes already linked, whose gates pass to any note on the same pull request.
 */
export function linkNotes(notes: Note[], others: Note[], index: GateIndex): Note[] {
  const gatesOfPr = new Map<number, string[]>();
  for (const { prs, links } of others) for (const pr of prs) for (const { gate } of links) addTo(gatesOfPr, pr, gate);

  const evidenceOf = new Map<Note, Evidence[]>();
  const bidsFor = new Map<string, Bid[]>();
  const taken = new Set<string>();
  for (const note of notes) {
    if (hasOwnLinks(note)) {
      for (const { gate, made } of note.links) if (made) taken.add(stepKey(note, gate, note.release));
      continue;
    }
    const sentences = sentencesOf(note, index.findNames);
    if (sentences.length === 0) continue;
    const shared = note.prs.flatMap((pr) => gatesOfPr.get(pr) ?? []).flatMap((gate) => index.byName.get(gate) ?? []);
    const evidence = evidenceIn(note, sentences, shared, index);
    evidenceOf.set(note, evidence);
    for (const bid of bidsOf(note, sentences, evidence, index))
      addTo(bidsFor, stepKey(note, bid.step.gate, bid.step.release), bid);
  }

  const won = new Set([...bidsFor].flatMap(([key, bids]) => winners(bids, taken.has(key))).map((bid) => bid.evidence));
  return notes.map((note) => {
    const evidence = evidenceOf.get(note);
    return {
      ...note,
      links: evidence ? linksOf(note, evidence, won) : note.links.filter(({ gate }) => index.byName.has(gate)),
    };
  });
}
