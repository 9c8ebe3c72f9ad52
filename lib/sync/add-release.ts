import { appendFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildCatalog } from '@/lib/catalog/build';
import { BUNDLE_DIR, readBundle } from '@/lib/catalog/bundle';
import { isVerified } from '@/lib/lifecycle/state';
import { readListedGates, withListedIn, writeListedGates } from './listed-gates';
import { observe } from './observe';
import { datesFromTags } from './store';
import { readTaggedList, taggedReleases } from './tags';

/** Writes one tag of a kubernetes repository into the bundle. An observation that is verified already is kept. */
export async function addRelease(repository: string, version: string, dir = BUNDLE_DIR) {
  if (!(await taggedReleases(repository)).includes(version))
    throw new Error(`${repository} has no release v${version}.`);
  const tagged = await readTaggedList(repository, version);
  if (tagged.tableFault) throw new Error(tagged.tableFault);
  const bundle = readBundle(dir);
  const { observations } = bundle;
  const listed = readListedGates(dir);
  const observation = observe(tagged, { observations, listed, gates: buildCatalog(bundle, []).gates });

  writeListedGates(withListedIn(listed, [observation]), dir);
  for (const dates of datesFromTags([tagged], [...bundle.authored.dates, ...bundle.dates])) {
    appendFileSync(path.join(dir, 'authored', 'release-dates.jsonl'), `${JSON.stringify(dates)}\n`);
  }
  const kept = observations.some((other) => other.version === version && isVerified(other.basis));
  const file = path.join(dir, 'observed', `${version}.json`);
  if (!kept) writeFileSync(file, `${JSON.stringify(observation, null, 1)}\n`);
  return { file, kept, observation };
}
