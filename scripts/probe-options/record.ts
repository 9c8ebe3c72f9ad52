import { sortBy } from 'es-toolkit';
import { labelOf } from '@/lib/catalog/options/assemble';
import { readMinors, writeMinors } from '@/lib/catalog/options/minor-lists';
import type { OptionRows, ProbedOption } from '@/lib/catalog/options/schemas';
import type { OptionId } from '@/lib/lifecycle/options';
import { compareVersions, minorOf, minorRange } from '@/lib/lifecycle/version';

/** An option that a binary accepts. */
export interface Sighting extends OptionId {
  deprecation?: 'deprecated' | 'prefersConfigFile';
}

/** The rows, with all that they said of this version's minor replaced by what its binaries accept. */
export function record(rows: OptionRows, version: string, sightings: Sighting[]): OptionRows {
  const minor = minorOf(version);
  const before = new Map(rows.probed.map((row) => [labelOf(row), row]));
  const seen = new Map(sightings.map((sighting) => [labelOf(sighting), sighting]));
  const ids = new Map<string, OptionId>([...before, ...seen]);

  const probed = sortBy([...ids.values()], [labelOf]).flatMap(({ component, kind, name }): ProbedOption[] => {
    const label = labelOf({ component, kind, name });
    const list = (key: 'accepted' | 'deprecated' | 'prefersConfigFile') => {
      const holds = key === 'accepted' ? seen.has(label) : seen.get(label)?.deprecation === key;
      const others = readMinors(before.get(label)?.[key]).filter((one) => one !== minor);
      return writeMinors(holds ? [...others, minor] : others) || undefined;
    };
    const [accepted, deprecated, prefersConfigFile] = [list('accepted'), list('deprecated'), list('prefersConfigFile')];
    return accepted ? [{ component, kind, name, accepted, deprecated, prefersConfigFile }] : [];
  });

  const versions = new Map(rows.releases.map(({ release, probed }) => [release, probed])).set(minor, version);
  const minors = [...versions.keys()].sort(compareVersions);
  const releases = minorRange(minors[0]!, minors.at(-1)!).map((release) => ({
    release,
    probed: versions.get(release) ?? null,
  }));
  return { ...rows, releases, probed };
}
