import { expect, test } from 'vitest';
import { pod, report } from './asking';

const custom = (spec: object) => ({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'w' }, spec });
const kustomization = (patch: string, target?: object) => ({
  apiVersion: 'kustomize.config.k8s.io/v1beta1',
  kind: 'Kustomization',
  patches: [{ patch, target }],
});
const { spec } = pod({ hostUsers: false });
const job = { managedBy: 'a/b', template: { spec: pod().spec } };
const failing = (document: object) =>
  report(document, '1.31').uses.flatMap(({ path, outcomes }) => (outcomes['1.31'] === 'works' ? [] : path));

test.each([
  [custom({ template: { spec } }), 'spec.template.spec.hostUsers'],
  [custom({ groups: [{ template: { spec: { ...spec, own: 1 } } }] }), 'spec.groups[0].template.spec.hostUsers'],
  [custom({ podTemplate: { hostUsers: false } }), 'spec.podTemplate.hostUsers'],
  [custom({ podSpecPatch: '{"hostUsers": false}' }), 'spec.podSpecPatch: hostUsers'],
  [custom({ objects: [pod({ hostUsers: false })] }), 'spec.objects[0].spec.hostUsers'],
  [custom({ jobTargetRef: job }), 'spec.jobTargetRef.managedBy'],
  [custom({ replicatedJobs: [{ template: { spec: job } }] }), 'spec.replicatedJobs[0].template.spec.managedBy'],
  [
    kustomization('- {op: add, path: /spec/template/spec/hostUsers, value: false}', { kind: 'Deployment' }),
    'patches[0].patch: spec.template.spec.hostUsers',
  ],
  [kustomization('apiVersion: v1\nkind: Pod\nspec: {hostUsers: false}'), 'patches[0].patch: spec.hostUsers'],
])('what %j will become is judged', (document, path) => expect(failing(document)).toEqual([path]));

test.each([
  ["the resource's own field", custom(job)],
  ['the resources of its main container', custom({ pod: { replicas: 1, resources: { limits: { cpu: 1 } } } })],
  ["a policy's pattern", custom({ pattern: { spec: { ...spec, containers: [{ image: '*' }] } } })],
  ['a status', { ...custom({}), status: { template: { spec } } }],
])('%s is not taken for a Pod or a Job', (_, document) => expect(failing(document)).toEqual([]));

test('a resource with no template is not judged, and one with a template says how little was', () => {
  expect(report(custom({ size: 1 }), '1.31')).toMatchObject({ objects: 0, notJudged: [{ cause: 'custom-resource' }] });
  expect(report(custom({ template: { spec } }), '1.31').caveats).toEqual([expect.stringContaining('only Pod and Job')]);
});
