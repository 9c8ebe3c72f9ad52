import type { Basis } from '@/lib/lifecycle/model';
import { basisAt, stateAt, type Target } from '@/lib/lifecycle/releases';
import { isStronger, sameState } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';
import { describeState } from '@/lib/text/wording';
import { gatePath } from '@/lib/urls';
import { CODES, type Code } from './codes';
import type { KnownGate } from './facts';
import type { Judgement, Program } from './model';

const DOUBTS: Partial<Record<Basis, string>> = {
  provisional: 'is provisional.',
  docs: 'is documented, not verified.',
  notes: 'comes from release notes, and is not verified.',
};

/** Between two observed patches that differ, the change may have come before the target. */
function patchDoubt(gate: KnownGate, { index, target }: Program): string | undefined {
  if (target.version === target.observed) return;
  const next = index.patchesOf(target.minor).find(({ version }) => compareVersions(version, target.version) > 0);
  if (!next || sameState(stateAt(gate, next), stateAt(gate, target))) return;
  const later = describeState(stateAt(gate, next));
  return `That was observed in ${target.observed}; by ${next.version} it had changed (${later}).`;
}

interface Grounds {
  statement: string;
  fix?: string | null;
  since?: string | null;
  gate?: KnownGate;
  /** Turns a refusal into a warning. */
  unsure?: boolean;
  /** The refusal has held from `since` on, so that what is known of that release is enough. */
  settled?: boolean;
}

export function judgement(
  program: Program,
  code: Code,
  { statement, fix, since, gate, unsure, settled }: Grounds,
): Judgement {
  const { index, target } = program;
  const basisOf = (release: Target) => (gate ? basisAt(gate, release, index.rules.releases) : release.basis);
  const start = settled && since ? index.target(since) : target;
  const witness = isStronger(basisOf(target), basisOf(start)) ? target : start;
  const basis = basisOf(witness);
  // How a flag is read does not depend on which gates a release has.
  const doubt = code !== 'invalid' && code !== 'ignored' && DOUBTS[basis];
  const caveats = [gate && patchDoubt(gate, program), doubt && `What is known of ${witness.minor} ${doubt}`];
  return {
    code,
    verdict: CODES[code].verdict,
    severity: unsure ? 'warning' : CODES[code].severity,
    statement: [statement, ...caveats].filter(Boolean).join(' '),
    fix: fix ?? null,
    since: since ?? null,
    link: gate ? gatePath(gate.name, since ?? undefined) : null,
    upstream: null,
    basis,
  };
}
