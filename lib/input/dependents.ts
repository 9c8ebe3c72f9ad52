import { groupBy } from 'es-toolkit';
import type { Input, Reading, Sequence } from './model';

/** A JSON patch's `/command/2`, kustomize's `command.2`, and yq's `command[2]`. */
export const BY_INDEX = /[/.](command|args|\w*[eE]xtraArgs|featureGates|[\w-]+-arg)[/.[]\d/g;
/** A variable that is added to, cut or given a default, so that something hangs on its text. */
const EXTENDED = /\$\{?(\w+)(?:\}?,|[:/%#-])/g;

/** Marks what must stay because something in the input, in any file, depends on it. */
export function protectDependents(inputs: Input[], readings: Reading[]): void {
  const filesBy = (pattern: RegExp) =>
    new Map(inputs.flatMap(({ file, text }) => Array.from(text.matchAll(pattern), ([, key]) => [key!, file] as const)));
  const [indexed, extended] = [filesBy(BY_INDEX), filesBy(EXTENDED)];
  const sought = new Map(readings.flatMap(({ file, ties }) => ties?.sought.map((name) => [name, file] as const) ?? []));

  for (const { ties, processes } of readings) {
    for (const { key, sequence } of ties?.lists ?? []) {
      if (indexed.has(key)) sequence.fixed = `${indexed.get(key)} addresses the items of ${key} by index.`;
    }
    for (const { name, sequence } of ties?.variables ?? []) {
      if (extended.has(name)) sequence.fixed = `${extended.get(name)} builds on the text of ${name}.`;
    }
    for (const setting of processes.flatMap(({ settings }) => settings)) {
      const file = setting.kind === 'gate' && typeof setting.removal !== 'string' && sought.get(setting.name);
      if (file) setting.removal = `A command in ${file} looks for it.`;
    }
  }

  const layers = readings.flatMap(({ file, ties }, at) =>
    (ties?.layers ?? []).map((layer) => ({ ...layer, file, items: itemsOf(layer.sequence, inputs[at]!.text) })),
  );
  for (const stack of Object.values(groupBy(layers, ({ path }) => `=${path}`))) {
    for (const { file, sequence, items } of stack) {
      // Copies that say the same hide nothing.
      const other = stack.find((layer) => layer.file !== file && layer.items !== items);
      if (!other) continue;
      const reason = `It may override the value at the same key in ${other.file}, which would then count.`;
      if (items.includes(':')) sequence.fixed = reason;
      else sequence.emptied = reason;
    }
  }
}

const itemsOf = ({ items }: Sequence, text: string): string =>
  items.map(({ start, end }) => text.slice(start, end)).join();
