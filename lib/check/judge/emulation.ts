import type { Target } from '@/lib/lifecycle/releases';
import { addMinors, compareVersions, minorRange } from '@/lib/lifecycle/version';
import type { Entry } from '../model';
import { PREFIXES_SINCE, type Dialect, type Fault } from './parser';
import type { RuleIndex } from './rule-index';

const MINORS_BACK = 3;
const VERSION = /^(?:kube\s*=\s*)?v?(\d+)\.(\d+)(?:\.0)?$/;

/** The older release that `--emulated-version` selects, null for the binary's own, or why the flag is refused. */
export function readEmulation(
  index: RuleIndex,
  target: Target,
  dialect: Dialect,
  flags: Entry[],
): Target | Fault | null {
  const values = flags.flatMap(({ value }) => (value ?? '').split(',')).map((value) => value.trim());
  if (dialect !== 'prefixed') {
    const statement = `Only kube-apiserver, kube-controller-manager and kube-scheduler have this flag, from ${PREFIXES_SINCE}.`;
    return { statement, fix: 'Delete it.' };
  }
  const given = values.filter(Boolean);
  if (given.length === 0) return null;
  if (given.length > 1) return { statement: 'More than one release is given to emulate.', fix: 'Keep one.' };

  const range = minorRange(addMinors(target.minor, -MINORS_BACK), target.minor).filter(
    (minor) => compareVersions(minor, PREFIXES_SINCE) >= 0,
  );
  const minor = VERSION.exec(given[0]!)?.slice(1).map(Number).join('.');
  if (minor && range.includes(minor)) return minor === target.minor ? null : index.target(minor);
  return {
    statement: minor ? `${target.minor} cannot emulate ${minor}.` : `${given[0]} is not a minor release.`,
    fix: `Delete it, or write one of ${range.join(', ')}.`,
  };
}
