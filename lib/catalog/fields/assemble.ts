import { keyBy, toMerged, uniq } from 'es-toolkit';
import { stringify } from 'yaml';
import { unversioned, type ApiKind } from '@/lib/lifecycle/api';
import { gatesOfField, type Field, type FieldData, type Need } from '@/lib/lifecycle/fields';
import type { Gate } from '@/lib/lifecycle/model';
import { firstRelease } from '@/lib/lifecycle/state';
import { addMinors, compareVersions } from '@/lib/lifecycle/version';
import type { FieldRows } from './rows';

// Beta API versions that came in this release or later are off until `--runtime-config` names them.
const BETAS_OFF_FROM = '1.24';

/** How an example names its field: `core.ServiceSpec.trafficDistribution PreferSameNode`. */
export const fieldKey = ({ type, path, values, detail }: Field): string =>
  [[type, path].filter(Boolean).join('.'), detail ?? values?.[0]].filter(Boolean).join(' ');

function kindsOf(rows: FieldRows): ApiKind[] {
  return rows['api-kinds'].map((kind) => {
    const row = rows['served-kinds'].find(
      (one) => one.apiVersion === kind.apiVersion && (one.kind ?? kind.kind) === kind.kind,
    );
    const oldBeta = compareVersions(kind.served[0]?.from ?? '1.0', BETAS_OFF_FROM) < 0;
    const byDefault = /v\d+$/.test(kind.apiVersion) || (/beta\d+$/.test(kind.apiVersion) && oldBeta);
    return { ...kind, served: row?.served ?? kind.served, byDefault: row?.byDefault ?? byDefault };
  });
}

function typesOf(rows: FieldRows): FieldData['types'] {
  const added = rows.fields.filter(({ addedIn }) => addedIn);
  return Object.fromEntries(
    rows['api-types'].map(({ type, members }) => {
      const late = added.filter((row) => row.type === unversioned(type));
      return [
        type,
        { ...Object.fromEntries(late.map((row) => [row.path, { in: [{ from: row.addedIn }] }])), ...members },
      ];
    }),
  );
}

/** A comment says only that there is a gate. It is taken to hold while it lives, and to do what most gates do. */
function generatedNeed(gate: Omit<Gate, 'prerequisites'>, path: string, dataFrom: string): Need {
  const from = firstRelease(gate);
  return {
    gate: gate.name,
    off: path === '' ? 'not-served' : 'dropped',
    ...(compareVersions(from, dataFrom) > 0 && { from }),
    ...(gate.removedIn && gate.fate?.kind !== 'always-on' && { to: addMinors(gate.removedIn, -1) }),
  };
}

/** An example's whole object, in each API version of its base. */
export function exampleObjects(rows: FieldRows, { base, add }: { base: string; add: object }): object[] {
  const found = rows['example-bases'].find((one) => one.base === base);
  if (!found) throw new Error(`example-bases.jsonl lacks ${base}.`);
  return found.apiVersions.map((apiVersion) => toMerged({ apiVersion, ...found.object }, add));
}

export function assembleFields(rows: FieldRows, gates: Omit<Gate, 'prerequisites'>[]): FieldData {
  const [first, last] = [rows['api-releases'][0]!, rows['api-releases'].at(-1)!];
  const gateNamed = keyBy(gates, ({ name }) => name);
  const generated = rows['api-gates']
    .filter(({ type, path }) => !rows.fields.some((row) => row.type === type && row.path === path && !row.when))
    .map(({ type, path, gates: names }): Field => ({
      type,
      path,
      needs: names.flatMap((name) => (gateNamed[name] ? generatedNeed(gateNamed[name], path, first.release) : [])),
    }));

  function completed(field: Field): Field {
    const support = rows['node-support'].filter(({ gate }) => gatesOfField(field).includes(gate));
    const words = support.find((row) => row.support)?.support;
    const key = fieldKey(field);
    const example = rows['field-examples'].find((row) => row.field === key);
    return {
      ...field,
      ...(support.length > 0 && { alsoNeeds: uniq(support.flatMap(({ alsoNeeds }) => alsoNeeds)) }),
      ...(words && { support: words }),
      ...(support.some(({ kubeletRefuses }) => kubeletRefuses) && { kubeletRefuses: true }),
      ...(example && { example: stringify(exampleObjects(rows, example)[0], { version: '1.1' }) }),
    };
  }

  return {
    from: first.release,
    to: last.release,
    preRelease: last.preRelease,
    kinds: kindsOf(rows),
    types: typesOf(rows),
    fields: [...generated, ...rows.fields.map(({ reason, addedIn, ...field }) => field)]
      .filter(
        ({ needs, defaultValue, unvalidated, support }) => needs.length > 0 || defaultValue || unvalidated || support,
      )
      .map(completed),
  };
}
