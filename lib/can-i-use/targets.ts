import { InputError } from '@/lib/input/limits';
import type { Platform } from '@/lib/lifecycle/platform';
import { parsePlatformVersion, platformKey, type PlatformVersion } from '@/lib/lifecycle/platform-version';
import type { RuleIndex } from '@/lib/rules/rule-index';

/** Reads a release as it is typed. Throws an `InputError` for one that the catalog lacks. */
export function readTarget(text: string, index: RuleIndex): PlatformVersion {
  const read = parsePlatformVersion(text, index.rules.platforms);
  if ('error' in read) throw new InputError(read.error);
  return { platform: read.platform, version: index.target(read.version).version };
}

/** What each release stands for, by its name in an answer. */
export function targetsOf(
  on: string[],
  index: RuleIndex,
  platform: Platform | null = null,
): Record<string, PlatformVersion> {
  return Object.fromEntries(
    on
      .map((text) => readTarget(text, index))
      .map((read) => [platformKey(index.rules.platforms, read), { ...read, platform: read.platform ?? platform }]),
  );
}
