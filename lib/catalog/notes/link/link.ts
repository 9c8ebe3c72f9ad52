import { groupBy, minBy } from 'es-toolkit';
import { LINK_REASONS, type Note, type NoteLink } from '@/lib/lifecycle/model';
import { candidatesOf, OUTRIGHT, type Candidate } from './candidates';
import { contradictionIn } from './contradictions';
import { evidenceIn, type Evidence } from './evidence';
import type { GateIndex } from './gate-index';
import { addTo } from './names';
import { sentencesOf } from './sentences';

const hasOwnLinks = (note: Note): boolean => note.text === null || (note.article !== null && note.gist !== null);

/** The notes of one article compete with each other, and so do the official ones. */
const stepKey = (note: Note, gate: string, release: string): string => `${note.article} ${gate} ${release}`;

/** Of the candidates for one step: every outright statement; failing those, the best case for what it chiefly is. */
function winners(candidates: Candidate[], isTaken: boolean): Candidate[] {
  const stated = candidates.filter(({ score }) => score === OUTRIGHT);
  const ofPullRequests = stated.filter(({ note }) => note.prs.length > 0);
  if (isTaken) return ofPullRequests;
  // A summary of the release only retells what a pull request did.
  const outright = ofPullRequests.length > 0 ? ofPullRequests : stated;
  const isChief = ({ kind }: Candidate) => ['promoted', 'demoted', 'deprecated', 'added', 'removed'].includes(kind);
  if (outright.some(isChief))
    return outright.filter((candidate) => isChief(candidate) || candidate.evidence.reason === 'name');
  const contenders = candidates.some(isChief) ? candidates.filter(isChief) : outright.length > 0 ? [] : candidates;
  const best = minBy(contenders, ({ score }) => -score);
  return best ? [...outright, best] : outright;
}

function linksOf(note: Note, evidence: Evidence[], won: Set<Evidence>): NoteLink[] {
  return Object.entries(groupBy(evidence, ({ gate }) => gate.name)).flatMap(([gate, all]) => {
    const made = all.some((one) => won.has(one));
    const grounds = all.filter((one) => one.suffices || (made && (one.certainty === 1 || won.has(one))));
    const reason = LINK_REASONS.find((candidate) => grounds.some((one) => one.reason === candidate));
    const contradiction = grounds.map((one) => contradictionIn(note, one)).find(Boolean) ?? null;
    // A note that tells of a step that never was did not make the real one, unless only its date is wrong.
    const isRefuted = contradiction !== null && all[0]!.gate.removedIn !== note.release;
    return reason ? { gate, reason, made: made && !isRefuted, contradiction } : [];
  });
}

interface LinkContext {
  index: GateIndex;
  /** Notes already linked, whose gates pass to any note on the same pull request. */
  others: Note[];
  /** By note id, the heading that an article's entry stands under. */
  sections?: Map<string, string>;
}

/** Links every note that has text, apart from the bundled article entries. */
export function linkNotes(notes: Note[], { index, others, sections }: LinkContext): Note[] {
  const linksOfPr = new Map<number, (NoteLink & Pick<Note, 'release'>)[]>();
  for (const { prs, links, release } of others) {
    for (const pr of prs) for (const link of links) addTo(linksOfPr, pr, { ...link, release });
  }

  const evidenceOf = new Map<Note, Evidence[]>();
  const candidatesFor = new Map<string, Candidate[]>();
  const taken = new Set<string>();
  const won = new Set<Evidence>();
  for (const note of notes) {
    if (hasOwnLinks(note)) {
      for (const { gate, made } of note.links) if (made) taken.add(stepKey(note, gate, note.release));
      continue;
    }
    const sentences = sentencesOf(note, sections?.get(note.id) ?? '', index.findNames);
    if (sentences.length === 0) continue;
    const shared = note.prs.flatMap((pr) => linksOfPr.get(pr) ?? []);
    const evidence = evidenceIn(
      note,
      sentences,
      shared.flatMap(({ gate }) => index.byName.get(gate) ?? []),
      index,
    );
    // An article retells the official note, so its entry made whatever that note made.
    const retold = shared.filter(({ made, release }) => made && note.article && release === note.release);
    for (const one of evidence) if (retold.some(({ gate }) => gate === one.gate.name)) won.add(one);
    for (const { gate } of retold) taken.add(stepKey(note, gate, note.release));
    evidenceOf.set(note, evidence);
    for (const candidate of candidatesOf(note, sentences, evidence, index))
      addTo(candidatesFor, stepKey(note, candidate.step.gate, candidate.step.release), candidate);
  }

  for (const [key, candidates] of candidatesFor)
    for (const { evidence } of winners(candidates, taken.has(key))) won.add(evidence);
  return notes.map((note) => {
    const evidence = evidenceOf.get(note);
    return {
      ...note,
      links: evidence ? linksOf(note, evidence, won) : note.links.filter(({ gate }) => index.byName.has(gate)),
    };
  });
}
