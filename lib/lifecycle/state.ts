import { BASES, type Basis, type Cell, type Gate, type Prerequisite, type Run, type State } from './model';
import { addMinors, compareVersions, minorsBetween } from './version';

export const stateOf = ({ stage, default: on, locked }: State): State => ({ stage, default: on, locked });

export const sameState = (a: State | null, b: State | null): boolean =>
  a?.stage === b?.stage && a?.default === b?.default && a?.locked === b?.locked;

export const isStronger = (a: Basis, b: Basis): boolean => BASES.indexOf(a) < BASES.indexOf(b);
export const weakest = (a: Basis, b: Basis): Basis => (isStronger(a, b) ? b : a);
export const isVerified = (basis: Basis): boolean => basis === 'binary' || basis === 'source';

export const cellAt = (gate: Pick<Gate, 'cells'>, release: string): Cell | null =>
  gate.cells.find((cell) => cell.release === release) ?? null;

export const runAt = (history: Run[], release: string): Run | null =>
  history.find(
    (run) => compareVersions(run.from, release) <= 0 && (run.to === null || compareVersions(release, run.to) <= 0),
  ) ?? null;

export const firstRelease = (gate: Pick<Gate, 'history'>): string => gate.history[0]!.from;
export const lastRun = (gate: Pick<Gate, 'history'>): Run => gate.history.at(-1)!;

/** The name as a config spells it. */
export const settingName = (gate: Pick<Gate, 'name' | 'scope'>): string =>
  gate.scope === 'kubeadm' ? gate.name.slice('kubeadm-'.length) : gate.name;

export const kubeadmId = (name: string): string => `kubeadm-${name}`;

// The docs write a lock only when there is one, so their silence does not split an unlocked run.
const continues = (run: Run, cell: Cell): boolean =>
  run.to === addMinors(cell.release, -1) &&
  run.stage === cell.stage &&
  run.default === cell.default &&
  Boolean(run.locked) === Boolean(cell.locked);

export function historyOf(cells: Cell[], removedIn: string | null): Run[] {
  const runs: Run[] = [];
  for (const cell of cells) {
    const run = runs.at(-1);
    if (run && continues(run, cell)) {
      run.to = cell.release;
      run.locked ??= cell.locked;
      run.basis = weakest(run.basis, cell.basis);
    } else runs.push({ from: cell.release, to: cell.release, ...stateOf(cell), basis: cell.basis });
  }
  const last = runs.at(-1);
  if (last && removedIn === null) last.to = null;
  return runs;
}

/** Each release that a gate was removed in: more than one where its history has gaps. */
export const removalsOf = ({ history }: Pick<Gate, 'history'>): string[] =>
  history.flatMap(({ to }, index) =>
    to && minorsBetween(to, history[index + 1]?.from ?? to) !== 1 ? addMinors(to, 1) : [],
  );

/** The gates, or the API versions, that a gate needs in a minor though that minor does not declare them. */
export const prerequisitesAt = (
  { prerequisites }: Pick<Gate, 'prerequisites'>,
  kind: Prerequisite['kind'],
  minor: string,
): string[] => prerequisites.filter((one) => one.kind === kind && one.release === minor).map(({ name }) => name);
