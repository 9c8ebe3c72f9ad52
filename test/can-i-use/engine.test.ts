import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { canIUse } from '@/lib/can-i-use/can-i-use';
import { InputError, LIMITS } from '@/lib/check/limits';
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
        turnOn: {
          '1.27': { gates: ['UserNamespacesStatelessPodsSupport'], apiVersions: [] },
          '1.32.3': { gates: ['UserNamespacesSupport'], apiVersions: [] },
        },
        alsoNeeds: ['kubelet', 'runtime'],
        isDefault: false,
      },
    ]);
    expect(answer).toMatchObject({ worksFrom: '1.33', objects: 1, notJudged: [], caveats: [] });
  });

  it.each([
    ['hostUsers: null', ['works', 'works', 'works']],
    ['hostUsers: no', ['dropped', 'dropped', 'works']],
    ['schedulingGates: []', ['unknown-field', 'works', 'works']],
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
    ['not-an-object', 'replicas: 3'],
    ['not-an-object', pod('containers: app')],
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
