import { groupBy, uniq, uniqBy } from 'es-toolkit';
import type { Gate } from '@/lib/lifecycle/model';
import { kubeadmId, settingName } from '@/lib/lifecycle/state';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import type { KepFile } from '@/lib/sources/keps';
import type { Inputs } from '../inputs';
import type { GateStates } from './gate-states';

export type IdentifiedGate = GateStates &
  Pick<Gate, 'summary' | 'brief' | 'aliases' | 'keps' | 'components' | 'componentsReason' | 'feature' | 'doubts'>;

/** One file for each number. Of several, the one that names gates says the most. */
export const distinctKeps = (files: KepFile[]): KepFile[] =>
  uniqBy(
    files.filter((kep) => kep.number > 0).sort((a, b) => a.number - b.number || b.gates.length - a.gates.length),
    (kep) => kep.number,
  );

/** An entry that names no component is as often the template's, or a tool's variable. */
export const plannedGatesIn = (entries: KepFile['gates']): string[] =>
  entries.flatMap(({ name, components }) => (components.some((one) => /^kube(-|let)/.test(one)) ? name : []));

const byGate = <T extends { gate: string }>(rows: T[]) => new Map(Object.entries(groupBy(rows, (row) => row.gate)));

/** The KEP entries that name each gate. A name that kubeadm shares with the components goes by the entry's components. */
function kepEntries(keps: KepFile[], gates: GateStates[]) {
  const names = new Set(gates.map(({ name }) => name));
  return byGate(
    keps.flatMap((kep) =>
      kep.gates.map(({ name, components }) => {
        const forKubeadm = !names.has(name) || (components.join() === 'kubeadm' && names.has(kubeadmId(name)));
        return { gate: forKubeadm ? kubeadmId(name) : name, kep: kep.number, components };
      }),
    ),
  );
}

/** The KEP number in the newest source that gives one: earlier ones hold typos that were mended since. */
function observedKeps({ observations }: Inputs): Map<string, number> {
  const oldestFirst = observations.toSorted((a, b) => compareVersions(a.version, b.version));
  return new Map(
    oldestFirst.flatMap(({ gates }) => Object.entries(gates).flatMap(([name, { kep }]) => (kep ? [[name, kep]] : []))),
  );
}

/** A doubt ends once the release itself has been observed. */
const isProvisional = (release: string, { observations }: Inputs): boolean =>
  observations.every(({ version, basis }) => minorOf(version) !== release || basis === 'provisional');

/** Adds what each gate is called, and which KEPs and components it belongs to. */
export function identify(gates: GateStates[], keps: KepFile[], inputs: Inputs): IdentifiedGate[] {
  const { authored, pages } = inputs;
  const summaries = new Map(authored.summaries.map((row) => [row.gate, row.summary]));
  const briefs = new Map(authored.briefs.map((row) => [row.gate, row.brief]));
  const formerNames = pages.flatMap((page) => page.formerNames.map((alias) => ({ gate: page.name, alias })));
  const aliasRows = byGate<{ gate: string; alias: string }>([...authored.aliases, ...formerNames]);
  const realNames = new Set(gates.map(({ name }) => name));
  const [entries, fromSource, links] = [kepEntries(keps, gates), observedKeps(inputs), byGate(authored.kepLinks)];
  const readers = new Map(authored.components.map((row) => [row.gate, row]));
  const features = new Map(authored.features.map(({ gate, ...facts }) => [gate, facts]));
  const doubts = byGate(authored.doubts.filter(({ release }) => isProvisional(release, inputs)));
  const kepOf = new Map(keps.map((kep) => [kep.number, kep]));

  return gates.map((gate) => {
    const [named = [], linked = []] = [entries.get(gate.name), links.get(gate.name)];
    const aliases = uniq([settingName(gate), ...(aliasRows.get(gate.name) ?? []).map(({ alias }) => alias)]);
    const numbers = uniq(
      [...linked.map(({ kep }) => kep), fromSource.get(gate.name) ?? [], ...named.map(({ kep }) => kep)].flat(),
    ).filter((kep) => !linked.some((link) => link.kep === kep && link.unrelated));
    const underAlias = numbers.flatMap(
      (kep) => kepOf.get(kep)?.gates.filter(({ name }) => aliases.includes(name)) ?? [],
    );
    const listed = [...named.filter(({ kep }) => numbers.includes(kep)), ...underAlias].flatMap(
      (entry) => entry.components,
    );
    const known =
      gate.scope === 'kubernetes'
        ? readers.get(gate.name)
        : { components: [gate.scope], reason: `A gate of ${gate.scope} itself.` };
    return {
      ...gate,
      summary: summaries.get(gate.name) ?? null,
      brief: briefs.get(gate.name) ?? null,
      // A spelling that some release accepted is a gate of its own.
      aliases: aliases.filter((alias) => !realNames.has(alias)).sort(),
      keps: numbers,
      components: uniq(known?.components ?? listed).sort(),
      componentsReason: known?.reason ?? null,
      feature: features.get(gate.name) ?? null,
      doubts: (doubts.get(gate.name) ?? []).map(({ release, reason }) => ({ release, reason })),
    };
  });
}
