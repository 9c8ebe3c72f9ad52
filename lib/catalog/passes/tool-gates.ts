import type { Cell, Release, State } from '@/lib/lifecycle/model';
import { kubeadmId } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';
import type { KubeadmRow } from '@/lib/sources/kubeadm-page';
import type { Authored } from '../authored';
import { gateStates, plainCell, type GateStates } from './gate-states';
import type { ObservedMinors } from './releases';

type ToolGate = Authored['toolGates'][number];

/** Null where the row rules the gate out, and undefined where it does not say. */
function notedState(row: ToolGate | undefined, release: string): State | null | undefined {
  const run = row?.runs.findLast(({ from }) => compareVersions(from, release) <= 0);
  if (!row || !run) return undefined;
  if (run.to === null || compareVersions(release, run.to) <= 0) return { ...run, locked: null };
  return run === row.runs.at(-1) ? null : undefined;
}

function tabledState(row: KubeadmRow | undefined, release: string): State | null {
  if (!row || (row.removedIn && compareVersions(row.removedIn, release) <= 0)) return null;
  const entry = row.stages.findLast(({ from }) => compareVersions(from, release) <= 0);
  return entry ? { stage: entry.stage, default: entry === row.stages.at(-1) ? row.default : null, locked: null } : null;
}

/** The tables give one default for a gate's whole life. A stage that was also observed has shown its own. */
function withObservedDefaults(cells: Cell[]): Cell[] {
  const observedDefault = ({ stage }: Cell) =>
    cells.find((cell) => cell.stage === stage && cell.basis === 'binary')?.default;
  return cells.map((cell) => ({ ...cell, default: cell.default ?? observedDefault(cell) ?? null }));
}

/** kubeadm's own gates: its binary first, then what the notes show, then its docs page. */
export function kubeadmGates(minors: ObservedMinors, table: KubeadmRow[], rows: ToolGate[], releases: Release[]) {
  const probed = new Map(
    [...minors].map(([minor, patches]) => [minor, patches.findLast((one) => one.kubeadm)?.kubeadm]),
  );
  const prefix = kubeadmId('');
  const names = new Set([
    ...[...probed.values()].flatMap((gates) => Object.keys(gates ?? {})),
    ...table.map(({ name }) => name),
    ...rows.filter(({ gate }) => gate.startsWith(prefix)).map(({ gate }) => gate.slice(prefix.length)),
  ]);

  return [...names].flatMap((name): GateStates[] => {
    const tabled = table.find((row) => row.name === name);
    const noted = rows.find((row) => row.gate === kubeadmId(name));
    const cells = releases.flatMap(({ version }) => {
      const help = probed.get(version);
      if (help?.[name]) return plainCell(version, help[name], 'binary');
      const fromNotes = notedState(noted, version);
      const state = fromNotes === undefined ? tabledState(tabled, version) : fromNotes;
      // kubeadm's help lists every gate but, sometimes, a GA one.
      if (!state || (help && state.stage !== 'ga')) return [];
      return plainCell(version, state, fromNotes ? 'notes' : 'docs');
    });
    const description = tabled?.description ?? null;
    return gateStates(
      { name: kubeadmId(name), scope: 'kubeadm', cells: withObservedDefaults(cells), description },
      releases,
    );
  });
}

export function kubectlGates(rows: ToolGate[], releases: Release[]): GateStates[] {
  return rows
    .filter(({ gate }) => !gate.startsWith(kubeadmId('')))
    .flatMap((row) => {
      const cells = releases.flatMap(({ version }) => {
        const state = notedState(row, version);
        return state ? plainCell(version, state, 'notes') : [];
      });
      return gateStates({ name: row.gate, scope: 'kubectl', cells }, releases);
    });
}
