import { expect, test } from 'vitest';
import { readFilters } from '@/lib/timeline/filters';
import { timelineOf } from '@/lib/timeline/lanes';
import { selectLanes } from '@/lib/timeline/select';
import { bundledIndex } from '../support/gates';
import { found, gatesMatching } from '../support/search';

const asSent = (data) => JSON.parse(JSON.stringify(data));
const timeline = asSent(timelineOf(bundledIndex(), '2026-12-27'));

const LOG = `E0412 09:14:02.118 1 run.go:74] "command failed" err="${'failed to set up; '.repeat(20)}`;

test.each([
  ['spec.managedBy', 'JobManagedBy'],
  ['whenScaled', 'StatefulSetAutoDeletePVC'],
  ['whenscaled', 'StatefulSetAutoDeletePVC'],
  ['spec.template.spec.schedulingGates', 'PodSchedulingReadiness'],
  ['/spec/template/spec/initContainers/0/restartPolicy', 'SidecarContainers'],
  ['.spec.volumes[].image', 'ImageVolume'],
  ['spec.updateStrategy.rollingUpdate.maxUnavailable', 'MaxUnavailableStatefulSet'],
  ['spec.containers[0].lifecycle.preStop.sleep.seconds', 'PodLifecycleSleepAction'],
  ['spec.behavior.scaleDown.tolerance', 'HPAConfigurableTolerance'],
  ['spec.initContainers[0].livenessProbe.grpc', 'GRPCContainerProbe'],
  ['spec.resourceClaims', 'DynamicResourceAllocation'],
  ['appArmorProfile', 'AppArmorFields'],
  ['bindingConditions', 'DRADeviceBindingConditions'],
  ['spec.resources', 'PodLevelResources'],
  ['hostUsers: false', 'UserNamespacesSupport'],
  ['initContainers: - name: proxy restartPolicy: Always', 'SidecarContainers'],
  ['trafficDistribution', 'ServiceTrafficDistribution'],
  ['PreferSameNode', 'PreferSameTrafficDistribution'],
  ['ReadWriteOncePod', 'ReadWriteOncePod'],
  ['deviceClassName', 'DynamicResourceAllocation'],
  ['--feature-gates=ImageVolume=true', 'ImageVolume'],
  ['featureGates: {"NodeSwap": true}', 'NodeSwap'],
  ['--feature-gates=EtcdLearnerMode=true', 'kubeadm-EtcdLearnerMode'],
  ['export KUBECTL_APPLYSET=true', 'KUBECTL_APPLYSET'],
  ['unrecognized feature gate: KMSv2', 'KMSv2'],
  ['unrecognized feature gate: SidecarContianers', 'SidecarContainers'],
  ['cannot set feature gate CSIMigration to false, feature is locked to true', 'CSIMigration'],
  [
    `${LOG}invalid argument \\"ImageVolume=true,PodHostIPs=true,NodeSwap=true\\" for \\"--feature-gates\\" flag: unrecognized feature gate: PodHostIPs"`,
    'PodHostIPs',
  ],
  [
    'Error from server (BadRequest): error when creating "job.yaml": Job in version "v1" cannot be handled as a Job: strict decoding error: unknown field "spec.successPolicy"',
    'JobSuccessPolicy',
  ],
  [
    'The Service "web" is invalid: spec.trafficDistribution: Unsupported value: "PreferSameZone": supported values: "PreferClose"',
    'PreferSameTrafficDistribution',
  ],
  ['PodDisruptionBudget.policy "x": unknown field "spec.unhealthyPodEvictionPolicy"', 'PDBUnhealthyPodEvictionPolicy'],
  ['no matches for kind "ResourceClaim" in version "resource.k8s.io/v1beta1"', 'DynamicResourceAllocation'],
])('%j finds %s first, in the search box and on the timeline', (q, gate) => {
  expect(found(q)[0].label).toBe(gate);
  expect(selectLanes(timeline, readFilters({ q }, timeline).filters, gatesMatching(q)).lanes[0].name).toBe(gate);
});

test('a match says why', () => {
  const why = 'Guards StatefulSet spec.persistentVolumeClaimRetentionPolicy, which holds whenScaled';
  expect(found('whenScaled')[0].detail).toMatch(`${why} · Works by default since 1.27`);
  expect(gatesMatching('whenScaled').get('StatefulSetAutoDeletePVC').why).toBe(why);
});

test.each([
  'spec.replicas',
  'metadata.labels',
  'spec.containers[0].image',
  'imagePullPolicy: Always',
  'spec.selector.matchLabels',
])('%s is no gated field', (q) => expect(found(q).filter(({ detail }) => detail.startsWith('Guards '))).toEqual([]));

test('a pull request is found with its gist', () => {
  const [note, gate] = found('#131359');
  expect(note.detail).toMatch(/^Release note, 1\.33 · Model-written gist: .*streaming list encoding/);
  expect(gate.kind).toBe('Gate');
});
