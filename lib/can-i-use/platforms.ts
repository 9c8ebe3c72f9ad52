// What an answer says of the platforms that were asked about.
import { compact, uniq, uniqBy } from 'es-toolkit';
import type { Platform } from '@/lib/lifecycle/platform';
import { differencesOn } from '@/lib/lifecycle/platform-rules';
import { stateAt } from '@/lib/lifecycle/releases';
import type { RuleIndex } from '@/lib/rules/rule-index';
import { describeAssumption, describeDifference, describeUnlisted, type Cited } from '@/lib/text/platform';
import type { Answer } from './model';

/** The gates and API versions that a platform could have set otherwise, of those that the uses rest on. */
function switchesOf({ uses }: Answer, release: string, version: string, index: RuleIndex): string[] {
  const gates = uniq(uses.flatMap((use) => use.gates)).filter(
    (name) => stateAt(index.gate('kubernetes', name)!, index.target(version))?.locked === false,
  );
  const wholeKinds = uses.filter(
    ({ path, outcomes, turnOn }) => path === 'apiVersion' && (outcomes[release] === 'works' || turnOn[release]),
  );
  const apiVersions = [
    ...wholeKinds.map((use) => use.apiVersion),
    ...uses.flatMap(({ turnOn }) => turnOn[release]?.apiVersions ?? []),
  ];
  return [...gates, ...uniq(apiVersions).filter((one) => /alpha|beta/.test(one))];
}

function notesOn(platform: Platform, answer: Answer, index: RuleIndex, isObserved: boolean): Cited[] {
  const rows = index.rules.platforms;
  const targets = Object.entries(answer.targets).filter(([, target]) => target.platform === platform);
  const switches = targets.flatMap(([release, { version }]) =>
    switchesOf(answer, release, version, index).map((name) => ({
      name,
      version,
      found: differencesOn(rows, platform, version, name),
    })),
  );
  const assumed = uniq(
    switches.filter(({ found }) => found.every(({ value }) => value.component)).map(({ name }) => name),
  );
  const unlisted = compact(targets.map(([, { version }]) => describeUnlisted(rows, platform, version)));
  // The release to wait for may rest on a difference too.
  const awaited = targets.flatMap(([release]) =>
    answer.uses.flatMap(({ waitFor: { [release]: version }, gates, apiVersion, path }) =>
      (version ? [...gates, ...(path === 'apiVersion' ? [apiVersion] : [])] : []).map((name) => ({
        name,
        version: version!,
        found: differencesOn(rows, platform, version!, name).filter(({ value }) => value.default),
      })),
    ),
  );
  const told = [...switches, ...awaited];
  const isPartly = told.some(({ name, found }) => found.length > 0 && assumed.includes(name));
  return compact([
    ...told.flatMap(({ version, found }) => found.map((row) => describeDifference(rows, platform, version, row))),
    !isObserved &&
      (assumed.length > 0 || switches.length === 0) &&
      describeAssumption(rows, platform, assumed, isPartly),
    unlisted[0] && { text: unlisted[0], source: null },
  ]);
}

/** Each difference that the answer rests on, and where upstream's default is assumed. A cluster's metrics assume nothing. */
export function platformNotes(answer: Answer, index: RuleIndex, isObserved: boolean): Cited[] {
  const platforms =
    answer.objects > 0 ? uniq(compact(Object.values(answer.targets).map(({ platform }) => platform))) : [];
  return uniqBy(
    platforms.flatMap((platform) => notesOn(platform, answer, index, isObserved)),
    ({ text }) => text,
  );
}
