import { patchStepsOf, stepsOf, type Step } from '@/lib/lifecycle/changes';
import type { Kep, Note, Release } from '@/lib/lifecycle/model';
import { cellAt } from '@/lib/lifecycle/state';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import type { AuthoredNotes } from '../authored';
import { isPatchOnly } from '../listings';
import { addTo, nameFinder, type LinkableGate } from './names';
import { resemblanceOf } from './resemblance';

export interface LinkSources {
  gates: LinkableGate[];
  keps: Kep[];
  releases: Release[];
  authored: Pick<AuthoredNotes, 'phrases' | 'sharedNames'>;
}

/** What the linker looks up about gates, so that no note is compared with them all. */
export function indexGates({ gates, keps, releases, authored }: LinkSources) {
  const byKep = new Map<number, LinkableGate[]>();
  for (const gate of gates) for (const kep of gate.keps) addTo(byKep, kep, gate);
  const releaseOf = new Map(releases.map((release) => [release.version, release]));

  /** The steps that a note can have made: the one of its minor, and those of the patches that carry it. */
  function stepsFor(gate: LinkableGate, note: Note): Step[] {
    const ofMinor = isPatchOnly(note) ? [] : stepsOf(gate).filter(({ release }) => release === note.release);
    const ofPatches = note.backports.flatMap((version) => {
      const release = releaseOf.get(minorOf(version));
      return (release ? patchStepsOf(gate, release) : []).filter(
        (step) => compareVersions(step.since, version) < 0 && compareVersions(version, step.release) <= 0,
      );
    });
    return [...ofMinor, ...ofPatches];
  }

  return {
    byName: new Map(gates.map((gate) => [gate.name, gate])),
    byKep,
    sharedNames: new Set(authored.sharedNames.map(({ gate }) => gate)),
    findNames: nameFinder(gates, authored.phrases),
    resemblance: resemblanceOf(gates, keps),
    stepsFor,
  };
}

export type GateIndex = ReturnType<typeof indexGates>;

/** The release has the gate, in some patch at least, or is the one that removed it. */
export const isCurrent = (gate: LinkableGate, release: string): boolean =>
  cellAt(gate, release) !== null ||
  stepsOf(gate).some((step) => step.release === release) ||
  gate.patchDifferences.some(({ version, state }) => state && minorOf(version) === release);

/** Once a feature is GA, a note about the feature is no longer one about its gate. */
export function isMaturing(gate: LinkableGate, release: string): boolean {
  const stage = cellAt(gate, release)?.stage;
  return stage === 'alpha' || stage === 'beta';
}
