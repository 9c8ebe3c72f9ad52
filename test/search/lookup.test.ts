import { expect, test } from 'vitest';
import { pullRequestIn } from '@/lib/search/query';
import { bundledIndex } from '../support/gates';
import { found } from '../support/search';

test.each([
  ['NonGracefulShutdown', 'NodeOutOfServiceVolumeDetach'],
  ['SelfSubjectReview', 'APISelfSubjectReview'],
  ['statefulsetautodeletepvc', 'StatefulSetAutoDeletePVC'],
  ['csiMigrationRBD', 'csiMigrationRBD'],
  ['csimigrationrbd', 'CSIMigrationRBD'],
  ['IPv6DualStack', 'IPv6DualStack'],
  ['EtcdLearnerMode', 'kubeadm-EtcdLearnerMode'],
  ['constructor', undefined],
  ['', undefined],
])('%j is the gate %s', (text, name) => expect(bundledIndex().findGate(text)?.name).toBe(name));

test.each([
  ['SidecarContianers', '/gates/SidecarContainers'],
  ['sidecar', '/gates/SidecarContainers'],
  ['KEP-1287', '/gates/InPlacePodVerticalScaling'],
  ['kep 1287', '/gates/InPlacePodVerticalScaling'],
  ['v1.32', '/releases/1.32'],
  ['sig apps', '/sigs/apps'],
  ['storgae', '/sigs/storage'],
  ['zzzzqqq', '/notes?q=zzzzqqq'],
])('the best match for %j is %s', (text, href) => expect(found(text)[0].href).toBe(href));

test('a typo in part of a name is forgiven', () => {
  expect(found('inplace verticle').map(({ label }) => label)).toContain('InPlacePodVerticalScaling');
  expect(found('sidcar').map(({ label }) => label)).toContain('SidecarContainers');
});

test.each(['#128247', '128247', 'PR 128247', 'https://github.com/kubernetes/kubernetes/pull/128247'])(
  '%s names a pull request',
  (text) => {
    expect(pullRequestIn(text)).toBe(128247);
  },
);
