import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { canIUse } from '@/lib/can-i-use/can-i-use';
import { InputError, LIMITS } from '@/lib/input/limits';
import { ask, fieldRules } from './engine';

const pod = (spec, name = 'shop') => `apiVersion: v1\nkind: Pod\nmetadata:\n  name: ${name}\nspec:\n  ${spec}\n`;
const USERS = pod('hostUsers: false');
const json = (yaml, indent = 2) => JSON.stringify(parse(yaml), null, indent);
const item = (yaml) => `- ${yaml.trimEnd().replaceAll('\n', '\n  ')}\n`;
const places = (text) => ask(text).uses.map(({ line, kind, path }) => `${line} ${kind} ${path}`);
const outcomes = (text, on, cluster = undefined) => Object.values(ask(text, on, cluster).outcomes);

describe('a use', () => {
  it('has its place, its gates, each outcome and what to turn on', () => {
    const answer = ask(USERS, ['1.27', 'v1.32.3', '1.33']);
    expect(answer.uses).toEqual([
      {
        file: 'in.yaml',
        line: 6,
        apiVersion: 'v1',
        kind: 'Pod',
        name: 'shop',
        path: 'spec.hostUsers',
        label: 'hostUsers',
        gates: ['UserNamespacesStatelessPodsSupport', 'UserNamespacesSupport'],
        worksFrom: '1.33',
        outcomes: { '1.27': 'dropped', '1.32.3': 'dropped', '1.33': 'works' },
        ineffective: [],
        refusedLater: [],
        waitFor: {},
        turnOn: {
          '1.27': { gates: ['UserNamespacesStatelessPodsSupport'], apiVersions: [] },
          '1.32.3': { gates: ['UserNamespacesSupport'], apiVersions: [] },
        },
        alsoNeeds: ['kubelet', 'runtime'],
        nodeNeeds: [expect.stringContaining('1.32 refuses the Pod'), expect.stringContaining('containerd 2.0')],
        instead: null,
        embedded: false,
        isDefault: false,
        successor: null,
      },
    ]);
    expect(answer).toMatchObject({ worksFrom: '1.33', objects: 1, notJudged: [], caveats: [] });
  });

  it.each([
    ['hostUsers: null', ['works', 'works', 'works']],
    ['hostUsers: no', ['dropped', 'dropped', 'works']],
    ['schedulingGates: []', ['unknown-field', 'works', 'works']],
    ['resources: {}', ['unknown-field', 'unknown-field', 'works']],
    ['hostUser: false', ['unknown-field', 'unknown-field', 'unknown-field']],
    ['constructor: x', ['unknown-field', 'unknown-field', 'unknown-field']],
    ['resourceClaims: [{name: a, source: {resourceClaimName: a}}]', ['unknown-field', 'dropped', 'unknown-field']],
    ['containers: [{restartPolicy: Never}]', ['unknown-field', 'rejected', 'dropped']],
    ['initContainers: [{restartPolicy: Always, startupProbe: {}}]', ['unknown-field', 'rejected', 'works']],
    ['containers: [{securityContext: {procMount: Default}}]', ['works', 'works', 'works']],
    ['containers: [{securityContext: {procMount: Unmasked}}]', ['dropped', 'dropped', 'rejected']],
    ['nodeSelector: {hostUsers: "false"}', ['works', 'works', 'works']],
  ])('%s', (spec, expected) => {
    expect(outcomes(pod(spec), ['1.25', '1.28', '1.34'])).toEqual(expected);
  });

  it('takes a condition from its own list item', () => {
    const spec = 'initContainers: [{startupProbe: {}}, {restartPolicy: Always}]';
    expect(places(pod(spec))).toEqual(['6 Pod spec.initContainers[1].restartPolicy']);
  });

  it.each([
    ['volumes: [{image: {reference: a}}]', 'spec.volumes[0].image', 'volumes.image'],
    [
      'initContainers: [{restartPolicy: Always}]',
      'spec.initContainers[0].restartPolicy',
      'initContainers.restartPolicy: Always',
    ],
    [
      'resourceClaims: [{resourceClaimName: a}, {resourceClaimName: b}]',
      'spec.resourceClaims',
      'resourceClaims (with resourceClaimName)',
    ],
    ['hostUser: false', 'spec.hostUser', 'hostUser (which no known release has there)'],
  ])('has a label that says where it is: %s', (spec, path, label) => {
    expect(ask(pod(spec)).uses).toMatchObject([{ path, label }]);
  });

  it('is ineffective where a template keeps what its objects lose', () => {
    const cronJob = 'apiVersion: batch/v1\nkind: CronJob\nspec: {jobTemplate: {spec: {managedBy: a/b}}}';
    expect(ask(cronJob, ['1.29', '1.31', '1.32'])).toMatchObject({
      outcomes: { '1.29': 'unknown-field', '1.31': 'works', '1.32': 'works' },
      ineffective: ['1.31'],
      worksFrom: '1.32',
      turnOn: { '1.31': { gates: ['JobManagedBy'] } },
    });
  });

  it('is ineffective where a template is not validated, as its Pods are', () => {
    const set =
      'apiVersion: apps/v1\nkind: StatefulSet\nspec: {template: {spec: {containers: [{env: [{name: "a:b"}]}]}}}';
    expect(ask(set, ['1.31', '1.32'])).toMatchObject({ outcomes: { '1.31': 'works' }, ineffective: ['1.31'] });
  });

  it('is rejected from the release that tightens its validation', () => {
    const spec = 'initContainers: [{resizePolicy: [{restartPolicy: RestartContainer}]}]';
    expect(outcomes(pod(spec), ['1.32', '1.35', '1.36'])).toEqual(['dropped', 'works', 'rejected']);
  });

  it('is not offered a gate that would not make it work', () => {
    const spec = 'containers: [{volumeMounts: [{name: m, subPath: a}]}]\n  volumes: [{name: m, image: {reference: a}}]';
    const mount = ask(pod(spec), ['1.32', '1.33']).uses[0];
    expect([mount.path, Object.keys(mount.turnOn)]).toEqual(['spec.containers[0].volumeMounts[0].subPath', ['1.33']]);
  });

  it("names the API versions that a gate's components wait for", () => {
    expect(ask(pod('resourceClaims: [{name: a}]'), ['1.32']).turnOn).toEqual({
      '1.32': { gates: ['DynamicResourceAllocation'], apiVersions: ['resource.k8s.io/v1beta1'] },
    });
  });

  it.each([
    ['extensions/v1beta1', 'Ingress', { apiVersion: 'networking.k8s.io/v1', from: '1.19' }],
    ['events.k8s.io/v1beta1', 'Event', { apiVersion: 'events.k8s.io/v1', from: '1.19' }],
    ['policy/v1beta1', 'PodSecurityPolicy', null],
    ['resource.k8s.io/v1', 'DeviceClass', null],
  ])('knows what succeeded %s %s', (apiVersion, kind, successor) => {
    expect(ask(`apiVersion: ${apiVersion}\nkind: ${kind}`).uses[0].successor).toEqual(successor);
  });

  it('is marked where it only states the default', () => {
    expect(ask(pod('hostUsers: true')).uses[0].isDefault).toBe(true);
  });

  it('fails where a gate that tightens validation is on', () => {
    const spec = pod('hostAliases: [{ip: 010.0.0.1}]');
    expect(ask(spec, ['1.35', '1.36'])).toMatchObject({
      outcomes: { '1.35': 'works', '1.36': 'rejected' },
      turnOn: {},
    });
  });

  it.each([
    ['batch/v1beta1', 'CronJob', ['works', 'not-served', 'not-served']],
    ['flowcontrol.apiserver.k8s.io/v1beta3', 'FlowSchema', ['not-served', 'works', 'not-served']],
    ['networking.k8s.io/v1beta1', 'ServiceCIDR', ['not-served', 'not-served', 'not-served']],
    ['apps/v2', 'Deployment', ['not-served', 'not-served', 'not-served']],
  ])('can be the API version: %s %s', (apiVersion, kind, expected) => {
    const text = `kind: ${kind}\napiVersion: ${apiVersion}`;
    expect(outcomes(text, ['1.24', '1.31', '1.33'])).toEqual(expected);
    expect(ask(text)).toMatchObject({ worksFrom: null, uses: [{ line: 2, path: 'apiVersion' }] });
  });

  it("follows a cluster's gates, but for those that are locked", () => {
    const gates = (on) => ({ gates: { UserNamespacesSupport: on } });
    expect(outcomes(USERS, ['1.30'], gates(true))).toEqual(['works']);
    expect(outcomes(USERS, ['1.34', '1.36'], gates(false))).toEqual(['dropped', 'works']);
  });
});

describe('reading', () => {
  const list = `apiVersion: v1\nitems:\n${item(pod('{}'))}${item(USERS)}kind: List\n`;

  it.each([
    ['documents', `---\n# Source: a.yaml\n---\n${pod('{}')}---\n${USERS}...\n`, 16],
    ['a List', list, 14],
    ['a typed list', 'apiVersion: v1\nkind: PodList\nitems:\n- spec:\n    hostUsers: false', 5],
    ['JSON', json(USERS, '\t'), 8],
    ['a JSON array', `[\n${json(USERS, 0)}\n]`, 2],
    ['JSON lines', `${json(pod('{}'), 0)}\n${json(USERS, 0)}\n`, 2],
    ['a code fence', `\`\`\`yaml\n${USERS}\`\`\`\n`, 7],
    ['Windows text', `\ufeff${USERS.replaceAll('\n', '\r\n')}`, 6],
    ["another program's template in a string", `${USERS}  containers:\n  - args: ["{{ .Name }}"]`, 6],
  ])('finds the line in %s', (_, text, line) => {
    expect(places(text)).toEqual([`${line} Pod spec.hostUsers`]);
    expect(ask(text).notJudged).toEqual([]);
  });

  it('judges an anchor in each place where it is used', () => {
    const spec = 'containers:\n  - &app {restartPolicy: Always}\n  initContainers:\n  - <<: *app';
    expect(ask(pod(spec)).uses.map(({ path, outcomes }) => [path, outcomes['1.34']])).toEqual([
      ['spec.initContainers[0].restartPolicy', 'works'],
      ['spec.containers[0].restartPolicy', 'dropped'],
    ]);
  });

  it.each(['yaml', 'json'])('reads a %s List that is too long to parse whole', (format) => {
    const long = pod('{}', 'a'.repeat(LIMITS.documentLength / 2));
    const yaml = `apiVersion: v1\nitems:\n${item(long)}${item(long)}${item(USERS)}kind: List\n`;
    const answer = ask(format === 'json' ? json(yaml, 4) : yaml);
    expect(answer).toMatchObject({ objects: 3, notJudged: [], uses: [{ line: format === 'json' ? 27 : 20 }] });
  });

  it('leaves status out, and says so', () => {
    const answer = ask(`${pod('{}')}status:\n  observedGeneration: 1`, ['1.30']);
    expect(answer).toMatchObject({ uses: [], caveats: [expect.stringContaining('Status is not judged')] });
  });

  it('leaves out a status that had a gate of its own', () => {
    expect(ask('apiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nstatus: {conditions: [{}]}').uses).toEqual([]);
  });

  it('leaves out a default that a server filled in, and keeps what was chosen', () => {
    const set = (whenScaled) =>
      `apiVersion: apps/v1\nkind: StatefulSet\nmetadata: {uid: a}\nspec:\n  persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: ${whenScaled}}`;
    expect(ask(set('Retain'), ['1.25'])).toMatchObject({ uses: [], caveats: [expect.stringContaining('filled in')] });
    expect(outcomes(set('Delete'), ['1.25'])).toEqual(['dropped']);
  });

  it("passes over a Kustomize patch's directives", () => {
    expect(ask(pod('containers: [{name: a, $patch: delete}]'))).toMatchObject({ objects: 1, uses: [] });
  });

  it.each([
    ['custom-resource', 'apiVersion: gateway.networking.k8s.io/v1\nkind: Gateway'],
    ['custom-resource', 'apiVersion: serving.knative.dev/v1\nkind: Service'],
    ['unknown-kind', 'apiVersion: apps/v1\nkind: Deploymnet'],
    ['template', pod('{}', '{{ .Release.Name }}')],
    ['template', pod('{{- if .Values.users }}\n  hostUsers: false\n  {{- end }}')],
    ['template', pod('hostname: "{{ .Values.host }}"')],
    ['template', pod('hostUsers: ${USERS}')],
    ['unparsed', pod('hostUsers: [false')],
    ['unparsed', pod('containers: *lost')],
    ['unparsed', pod('initContainers: [{restartPolicy: always}]')],
    ['not-an-object', 'replicas: 3'],
    ['malformed', pod('containers: app')],
    ['malformed', pod('hostUsers: [false]')],
    ['malformed', pod('containers: [{args: run}]')],
    ['malformed', 'kind: Pod\nmetadata: {name: a}'],
    ['unknown-kind', 'apiVersion: v1\nkind: Deployment'],
    ['unparsed', 'error: You must be logged in to the server (Unauthorized)'],
    ['unparsed', 'The connection to the server was refused'],
  ])('never counts a %s as working', (cause, text) => {
    expect(ask(text)).toMatchObject({ objects: 0, worksFrom: null, notJudged: [{ cause }] });
    expect(ask(`${text}\n---\n${USERS}`)).toMatchObject({ objects: 1, notJudged: [{ cause }] });
  });

  it("refuses what the check refuses, and a release that there isn't", () => {
    expect(() => ask(`${'['.repeat(200)}`)).toThrow(/in.yaml is refused: it is nested/);
    expect(() => ask('a\0b')).toThrow(InputError);
    expect(() => ask(USERS, ['1.99'])).toThrow(/lacks Kubernetes 1.99/);
  });
});

it('says where a patch release changed a default', () => {
  const set = 'apiVersion: apps/v1\nkind: StatefulSet\nspec: {updateStrategy: {rollingUpdate: {maxUnavailable: 2}}}';
  expect(outcomes(set, ['1.35.2', '1.35'])).toEqual(['works', 'dropped']);
  expect(ask(set, ['1.35']).caveats).toEqual([
    '1.35 is judged as 1.35.4. In 1.35.2, MaxUnavailableStatefulSet is on by default.',
  ]);
});

describe('a release outside the field data', () => {
  it('gets a caveat when it is older', () => {
    expect(ask(USERS, ['1.24']).caveats).toEqual([expect.stringContaining('begins at 1.25')]);
  });

  it('gets a caveat when it is newer', () => {
    const rules = { ...fieldRules(), api: { ...fieldRules().api, to: '1.35', preRelease: null } };
    const { caveats } = canIUse([{ file: 'a', text: USERS }], { on: ['1.35', '1.36'] }, rules);
    expect(caveats).toEqual([expect.stringContaining('ends at 1.35. For 1.36,')]);
  });
});
