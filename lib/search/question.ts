import type { Platform, PlatformRow } from '@/lib/lifecycle/platform';
import { parsePlatformVersion } from '@/lib/lifecycle/platform-version';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';

/** A text, with the release and the platform that it asks about taken out of its words. */
export interface Question {
  words: string;
  release: string | null;
  platform: Platform | null;
}

interface Known {
  releases: string[];
  platforms: PlatformRow[];
}

// Not part of an address, a quantity or an image's tag.
const VERSION =
  /(?:\b([a-z][a-z\d]*)([ :]))?(?<![\w./-])(v?\d\.\d{1,2}(?:\.\d{1,2}|\.x)?(?:[-+][a-z][\w.-]*)?)(?!\.?\w)/gi;
const LONE_WORD = /(?<![\w./-])[a-z][a-z\d]{2,8}(?![\w/-]|\.\w)/gi;

/** A lower number is more often another program's, as in "TLS 1.3" or "containerd 1.7". */
const TAKEN_UNANNOUNCED_FROM = '1.14';
const ANNOUNCES = /^(on|in|to|since|kubernetes|k8s)$/i;

export function readQuestion(text: string, { releases, platforms }: Known): Question {
  const parse = (written: string) => {
    const parsed = parsePlatformVersion(written, platforms);
    return 'error' in parsed ? null : parsed;
  };
  const platformNamed = (word: string) => parse(`${word}:${releases.at(-1)}`)?.platform ?? null;
  const versions: string[] = [];
  let platform: Platform | null = null;

  function takeVersion(whole: string, before = '', separator: string, number: string): string {
    const onPlatform = platformNamed(before);
    if (separator === ':' && !onPlatform) return whole;
    const found = parse((onPlatform ? `${before}:` : '') + number.replace(/\.x$/, ''));
    if (!found || !releases.includes(minorOf(found.version))) return whole;
    if (compareVersions(found.version, TAKEN_UNANNOUNCED_FROM) < 0 && !ANNOUNCES.test(before)) return whole;
    versions.push(found.version);
    platform ??= found.platform;
    return `${before} `;
  }

  function takePlatform(word: string): string {
    platform ??= platformNamed(word);
    return platformNamed(word) ? '' : word;
  }

  const words = text.normalize('NFKC').replace(VERSION, takeVersion).replace(LONE_WORD, takePlatform).trim();
  // Of "from 1.23 to 1.24", the trouble is on the later one.
  return { words, release: versions.sort(compareVersions).at(-1) ?? null, platform };
}
