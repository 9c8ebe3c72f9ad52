import type { Target } from '@/lib/lifecycle/releases';
import { addMinors, compareVersions, minorRange } from '@/lib/lifecycle/version';
import type { Entry, Process } from '../model';
import { dialectOf, PREFIXES_SINCE, type Fault } from './parser';
import type { RuleIndex } from './rule-index';

const MINORS_BACK = 3;
const MIN_COMPATIBILITY = 'min-compatibility-version';
const MIN_COMPATIBILITY_SINCE = '1.35';
const VERSION = /^(?:kube\s*=\s*)?v?(\d+)\.(\d+)(?:\.0)?$/;

export const minCompatibilityOf = ({ flags, flagLines }: Process): Entry[] =>
  (flags?.[MIN_COMPATIBILITY] ?? []).map((value) => ({
    name: `--${MIN_COMPATIBILITY}`,
    value,
    line: flagLines![MIN_COMPATIBILITY]!,
  }));

/** The minor that a flag of the control plane's names, null for none, or why the flag is refused. */
function readMinor(process: Process, flags: Entry[], binary: string, since: string, newest: string) {
  if (dialectOf(process.receiver, binary) !== 'prefixed' || compareVersions(binary, since) < 0) {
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

/** The older release that `--emulated-version` selects, null for the binary's own, or why the flag is refused. */
export function readEmulation(index: RuleIndex, { minor }: Target, process: Process): Target | Fault | null {
  const read = readMinor(process, process.emulatedVersions, minor, PREFIXES_SINCE, minor);
  if (typeof read !== 'string') return read;
  return read === minor ? null : index.target(read);
}

/** It may name no release after the emulated one. */
export function minCompatibilityFault(process: Process, target: Target, emulated: Target | null): Fault | null {
  const flags = minCompatibilityOf(process);
  const read = readMinor(process, flags, target.minor, MIN_COMPATIBILITY_SINCE, (emulated ?? target).minor);
  return typeof read === 'string' ? null : read;
}
