import type { Fault } from '@/lib/input/model';
import { addMinors, compareVersions, minorRange } from '@/lib/lifecycle/version';
import { dialectOf, PREFIXES_SINCE } from './gate-list';
import type { Receiver } from './model';

/** The control plane's flags that name a release, each with the first release that has it. */
export const VERSION_FLAGS = new Map([
  ['emulated-version', PREFIXES_SINCE],
  ['min-compatibility-version', '1.35'],
]);

const MINORS_BACK = 3;
const VERSION = /^(?:kube\s*=\s*)?v?(\d+)\.(\d+)(?:\.0)?$/;

/** The minor that such a flag names, null for none, or why it is refused. It may name none after `newest`. */
export function readMinor(receiver: Receiver, flag: string, binary: string, newest = binary): string | Fault | null {
  const flags = receiver.versionFlags.filter(({ name }) => name === flag);
  if (flags.length === 0) return null;
  const since = VERSION_FLAGS.get(flag)!;
  if (dialectOf(receiver, binary) !== 'prefixed' || compareVersions(binary, since) < 0) {
    const statement = `Only kube-apiserver, kube-controller-manager and kube-scheduler have this flag, from ${since}.`;
    return { statement, fix: 'Delete it.' };
  }
  const given = flags.flatMap(({ value }) => (value ?? '').split(',')).filter((value) => value.trim());
  if (given.length === 0) return null;
  if (given.length > 1) return { statement: 'It names more than one release.', fix: 'Keep one.' };

  const range = minorRange(addMinors(binary, -MINORS_BACK), newest).filter(
    (minor) => compareVersions(minor, PREFIXES_SINCE) >= 0,
  );
  const minor = VERSION.exec(given[0]!.trim())?.slice(1).map(Number).join('.');
  if (minor && range.includes(minor)) return minor;
  return {
    statement: minor ? `${minor} is outside the range that ${binary} takes here.` : 'Its value is not a minor release.',
    fix: `Delete it, or write one of ${range.join(', ')}. The range moves with each minor.`,
  };
}
