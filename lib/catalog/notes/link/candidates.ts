import type { ChangeKind, Step } from '@/lib/lifecycle/changes';
import type { Note } from '@/lib/lifecycle/model';
import { lastRun } from '@/lib/lifecycle/state';
import { claimFor, type Claim } from './claims';
import type { Evidence } from './evidence';
import type { GateIndex } from './gate-index';
import type { Sentence } from './sentences';

/** A note's case for having made one kind of one step. The best case wins. */
export interface Candidate {
  note: Note;
  evidence: Evidence;
  step: Step;
  kind: ChangeKind;
  score: number;
}

/** The score of a sentence that names the gate and states its step. Every such note made the step. */
export const OUTRIGHT = 10;

const SIDE_SUBJECT =
  /^(?:(?!\bto (?:beta|GA|stable)).)*?(?:\bmetrics?\b|\b(?:e2e|conformance|integration) tests?\b|メトリクス|テスト)/i;
const REMOVAL =
  /^\W*(?:[\w -]{1,30}: )?(?:remov|drop|renam)|\b(?:is|are|was|were|been|now|completely) (?:removed|replaced)|\breplaces\b|削除(?:され|し)/i;
const FIX = /^\W*(?:[\w -]{1,30}: )?(?:fix|resolv|correct)/i;

/** Metrics and tests have stages of their own. */
const isAside = (sentence: Sentence, { gate, asGate }: Evidence): boolean =>
  !asGate &&
  SIDE_SUBJECT.test(sentence.text) &&
  !/metric|SLI|stats/i.test(gate.name) &&
  !/feature|機能/i.test(sentence.text);

/** The sentences that can speak for a gate without naming it: those that name no other. */
const unclaimed = (sentences: Sentence[], { gate }: Evidence): Sentence[] =>
  sentences.filter(
    ({ references }) =>
      references.some((one) => one.gate === gate) ||
      !references.some(({ asGate, kind, written, text }) => asGate || (kind === 'name' && written === text)),
  );

function states(sentence: Sentence, claim: Claim, evidence: Evidence): boolean {
  const { stated } = sentence.claims();
  const isPromotion = (claim === 'beta' || claim === 'ga') && stated.has('promoted');
  if (!(stated.has(claim) || isPromotion) || isAside(sentence, evidence)) return false;
  if (FIX.test(sentence.text)) return false;
  // Fields, flags and API versions are removed and deprecated far more often than gates.
  if (claim !== 'removed' || sentence.speaksOfGates) return true;
  const isNamed = sentence === evidence.sentence && evidence.reason === 'name' && evidence.suffices;
  // A gate that never reached GA goes when its feature does.
  const goesWithFeature = lastRun(evidence.gate).stage !== 'ga' && ['name', 'kep'].includes(evidence.reason);
  return REMOVAL.test(sentence.text) && (isNamed || goesWithFeature || /feature|support|機能/i.test(sentence.text));
}

function scoreChange(evidence: Evidence, claim: Claim, sentences: Sentence[]): number {
  const { sentence, certainty, asGate } = evidence;
  if (sentence && states(sentence, claim, evidence)) return certainty === 1 ? OUTRIGHT : 5 + certainty;
  if (certainty < 1) return 0;
  const others = unclaimed(sentences, evidence);
  if ((evidence.suffices || !sentence) && others.some((other) => states(other, claim, evidence))) return asGate ? 8 : 7;
  // Telling readers how to turn a gate off implies that it has just been turned on.
  if (claim === 'default-on' && asGate && /=false/.test(sentence!.text) && !FIX.test(sentences[0]!.text)) return 2;
  if (sentence?.claims().hinted.has(claim) && !FIX.test(sentence.text) && !isAside(sentence, evidence)) return 4;
  return !sentence && others.some((other) => other.claims().hinted.has(claim) && !FIX.test(other.text)) ? 3 : 0;
}

/** A new gate's note has no set form, so the signs of one are added up. */
function scoreAddition(evidence: Evidence, step: Step, note: Note, sentences: Sentence[]): number {
  const { sentence, asGate, suffices, certainty, reason } = evidence;
  const scope = certainty < 1 ? [sentence!] : sentences;
  const isNew = scope.some((one) => one.claims().stated.has('added'));
  const hasStage = scope.some((one) => one.claims().hinted.has(step.after!.stage));
  const isFix = FIX.test(sentences[0]!.text) || (note.kinds.length > 0 && note.kinds.every((kind) => kind === 'bug'));
  const isAboutMetrics = isAside(sentences[0]!, { ...evidence, asGate: false });
  const isNamed = asGate || (reason === 'name' && suffices);
  if (!asGate && (isFix || isAboutMetrics)) return 0;
  const isFeature = note.kinds.length === 0 || note.kinds.some((kind) => kind === 'feature' || kind === 'api-change');
  if (!isNamed && !hasStage && !(isFeature && (isNew || (suffices && !sentence)))) return 0;
  const signs = [isNamed, asGate, asGate, isNew, hasStage, !isFix, !isAboutMetrics, note.kinds.includes('api-change')];
  const introducesGate = asGate && sentence!.claims().stated.has('added');
  return certainty * (signs.filter(Boolean).length + Number(introducesGate));
}

export function candidatesOf(note: Note, sentences: Sentence[], all: Evidence[], index: GateIndex): Candidate[] {
  const candidates = all.flatMap((evidence) =>
    index.stepsFor(evidence.gate, note).flatMap((step) =>
      step.kinds.map((kind) => {
        const score =
          kind === 'added'
            ? scoreAddition(evidence, step, note, sentences)
            : scoreChange(evidence, claimFor(kind, step), sentences);
        return { note, evidence, step, kind, score };
      }),
    ),
  );
  const made = candidates.filter(({ score }) => score > 0);
  // A resemblance explains a sentence only if nothing explains it better.
  const closest = new Map<Sentence | null, number>();
  for (const { evidence } of made)
    closest.set(evidence.sentence, Math.max(evidence.certainty, closest.get(evidence.sentence) ?? 0));
  return made.filter(({ evidence }) => evidence.certainty === closest.get(evidence.sentence));
}
