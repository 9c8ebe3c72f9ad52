import { once } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { BUNDLE_DIR } from '@/lib/catalog/bundle';
import { fieldKey } from '@/lib/catalog/fields/assemble';
import { generateFields } from '@/lib/catalog/fields/generate';
import { readFieldRows } from '@/lib/catalog/fields/rows';
import { inSpan } from '@/lib/lifecycle/api';
import { placesOf } from '@/lib/lifecycle/field-places';
import { apiVersionsFor, fieldsOf, gatesOfField } from '@/lib/lifecycle/fields';
import { readApiTypes } from '@/lib/sources/api-types';
import { ask } from '../can-i-use/engine';
import { bundledCatalog, bundledGate } from '../support/catalog';

const rows = once(() => readFieldRows(BUNDLE_DIR));
const api = () => bundledCatalog().api;

describe('the bundled fields', () => {
  it('cover every gate, or a row of fieldless-gates.jsonl says why not', () => {
    const withFields = new Set(api().fields.flatMap(gatesOfField));
    const others = bundledCatalog().gates.filter(
      ({ name, scope, cells }) =>
        scope === 'kubernetes' &&
        !withFields.has(name) &&
        cells.some(({ release }) => inSpan({ from: api().from }, release)),
    );
    expect(rows()['fieldless-gates'].map(({ gate }) => gate)).toEqual(others.map(({ name }) => name).sort());
  });

  it('name only gates and paths that exist', () => {
    const gates = [...api().fields.flatMap(gatesOfField), ...rows()['node-support'].map(({ gate }) => gate)];
    expect(gates.filter((gate) => !bundledGate(gate))).toEqual([]);
    const paths = rows().fields.flatMap(({ type, path, when = [] }) =>
      [{ path }, ...when].map((one) => ({ type, path: one.path })),
    );
    expect(paths.filter((one) => placesOf(api(), one).length === 0)).toEqual([]);
  });

  it('give every kind its apiVersion and kind', () => {
    const roots = api().kinds.flatMap(({ type }) => type ?? []);
    expect(roots.filter((type) => !api().types[type].apiVersion || !api().types[type].kind)).toEqual([]);
  });

  it("have examples in which can-i-use finds the field's gates", () => {
    const keys = api().fields.map(fieldKey);
    expect(rows()['field-examples'].filter(({ field }) => !keys.includes(field))).toEqual([]);
    for (const field of api().fields.filter(({ example }) => example)) {
      const found = ask(field.example).uses.flatMap(({ gates }) => gates);
      expect(found, fieldKey(field)).toEqual(expect.arrayContaining(gatesOfField(field)));
    }
  });

  it("list a gate's fields, with every kind that holds them", () => {
    const [hostUsers] = fieldsOf(api(), 'UserNamespacesSupport');
    expect(hostUsers).toMatchObject({ label: 'Pod spec.hostUsers', off: 'dropped', alsoNeeds: ['kubelet', 'runtime'] });
    expect(hostUsers.kinds).toEqual(expect.arrayContaining(['Deployment', 'CronJob']));
    expect(hostUsers.paths).toContain('spec.jobTemplate.spec.template.spec.hostUsers');
    expect(hostUsers.example).toContain('hostUsers: false');
    expect(fieldsOf(api(), 'SidecarContainers')[0]).toMatchObject({
      path: 'spec.initContainers[].restartPolicy',
      values: ['Always'],
    });
    expect(fieldsOf(api(), 'MaxUnavailableStatefulSet').flatMap(({ kinds }) => kinds)).toEqual(['StatefulSet']);
    expect(fieldsOf(api(), 'KMSv2')).toEqual([]);
  });

  it('say which API versions a gate needs', () => {
    const needed = (release) => apiVersionsFor(api(), 'ValidatingAdmissionPolicy', release);
    expect(['1.26', '1.29', '1.30'].map(needed)).toEqual([
      ['admissionregistration.k8s.io/v1alpha1'],
      ['admissionregistration.k8s.io/v1beta1'],
      [],
    ]);
  });
});

describe('generating fields from API types', () => {
  const types = (spec) => `
// +genclient

// Kettle boils water.
type Kettle struct {
\tShared \`json:",inline"\`
\tSpec KettleSpec \`json:"spec"\`
}

type Shared = Named

type Named struct {
\tName string \`json:"name"\`
}

type KettleSpec struct {
${spec}
}
`;
  const lifecycle = 'func (in *Kettle) APILifecycleRemoved() (major, minor int) {\n\treturn 1, 27\n}';
  const read = (release, spec) => {
    const files = Object.entries({
      'types.go': types(spec),
      'register.go': 'const GroupName = "kitchen.k8s.io"',
      'zz_generated.prerelease-lifecycle.go': lifecycle,
    }).map(([name, text]) => [`k8s.io/api/kitchen/v1beta1/${name}`, text]);
    return {
      release,
      preRelease: null,
      ...readApiTypes(new Map(files), (name) => ['Whistles', 'Lids'].includes(name)),
    };
  };
  const whistle =
    '\t// Unlike Lids, it is loud. It needs the\n\t// Whistles feature gate.\n\tWhistle *bool `json:"whistle"`';
  const generated = generateFields([
    read('1.25', '\tCord string `json:"cord"`'),
    read('1.26', whistle),
    read('1.27', `${whistle}\n\t// +featureGate=Lids\n\tLids []Named \`json:"lids,omitempty"\``),
  ]);

  it('ends a kind where its lifecycle does, though the types remain', () => {
    expect(generated['api-kinds']).toEqual([
      {
        apiVersion: 'kitchen.k8s.io/v1beta1',
        kind: 'Kettle',
        type: 'kitchen/v1beta1.Kettle',
        served: [{ to: '1.26' }],
      },
    ]);
  });

  it('gives each field its releases, through embedded and aliased types', () => {
    expect(generated['api-types'].slice(0, 2).map(({ members }) => members)).toEqual([
      { name: {}, spec: { type: 'kitchen/v1beta1.KettleSpec' } },
      {
        cord: { in: [{ to: '1.25' }] },
        whistle: { keepsZero: true, in: [{ from: '1.26' }] },
        lids: { type: 'kitchen/v1beta1.Named', shape: 'list', in: [{ from: '1.27' }] },
      },
    ]);
  });

  it('takes gates from markers, and from sentences about a feature', () => {
    expect(generated['api-gates'].map(({ path, gates }) => [path, gates])).toEqual([
      ['lids', ['Lids']],
      ['whistle', ['Whistles']],
    ]);
  });
});
