import { describe, expect, it } from 'vitest';
import { messageOf } from '@/lib/check/report/summary';
import { forecastRemovals } from '@/lib/lifecycle/forecast';
import { bundledCatalog } from '../support/catalog';
import { argv, check, verdicts } from './support';

const flags = (program, ...values) => argv(program, ...values.map((value) => `--feature-gates=${value}`));
const apiserver = (...values) => flags('kube-apiserver', ...values);
const first = (text, to) => check(text, to).findings[0];

describe('parsing as the binaries do', () => {
  it.each([
    [['memoryqos=true'], ['memoryqos unknown']],
    [[', MemoryQoS = T ,,'], ['MemoryQoS ok']],
    [['MemoryQoS=true ImageVolume=false'], ['MemoryQoS invalid']],
    [['MemoryQoS=yes'], ['MemoryQoS invalid']],
    [['MemoryQoS=tRue'], ['MemoryQoS invalid']],
    [['MemoryQoS'], ['MemoryQoS invalid']],
    [['MemoryQoS="true"'], ['MemoryQoS invalid']],
    [['Nonsense=yes'], ['Nonsense unknown']],
    [['=true'], [' unknown']],
    [['MemoryQoS=yes,MemoryQoS=true'], ['MemoryQoS invalid', 'MemoryQoS ok']],
    [
      ['Nonsense=true', 'Nonsense=false'],
      ['Nonsense unknown', 'Nonsense unknown'],
    ],
    [['AllAlpha=true,AllBeta=0'], ['AllAlpha ok', 'AllBeta ok']],
    [['constructor=true,__proto__=true'], ['constructor unknown', '__proto__ unknown']],
  ])('reads %j alike in the older and the newer parser', (values, expected) => {
    expect(verdicts(apiserver(...values), '1.30')).toEqual(expected);
    expect(verdicts(apiserver(...values), '1.34')).toEqual(expected);
  });

  it('skips a value that a later one overrides, unless its flag is validated alone', () => {
    expect(check(apiserver('KMSv2=false,KMSv2=true'), '1.30')).toMatchObject({
      findings: [{ value: 'true', verdict: 'ga' }],
      skipped: [{ gate: 'KMSv2', reason: expect.stringContaining('overrides') }],
    });
    expect(verdicts(apiserver('KMSv2=false', 'KMSv2=true'), '1.30')).toEqual(['KMSv2 locked', 'KMSv2 ga']);
    expect(verdicts(apiserver('KMSv2=false', 'KMSv2=true'), '1.31')).toEqual(['KMSv2 ga']);
    expect(verdicts(flags('kubelet', 'KMSv2=false', 'KMSv2=true'), '1.30')).toEqual(['KMSv2 ga']);
    expect(verdicts(flags('kubeadm', 'Nonsense=true', 'RootlessControlPlane=true'))).toEqual([
      'RootlessControlPlane ok',
    ]);
  });

  it("lets the first flag's AllAlpha stand up to 1.30, and the last one's after", () => {
    const values = (to) => check(apiserver('AllAlpha=true', 'AllAlpha=false'), to).findings.map(({ value }) => value);
    expect([values('1.30'), values('1.31')]).toEqual([['true'], ['false']]);
  });

  it('takes the kube: prefix from 1.31, on the control plane, for all gates or none', () => {
    expect(verdicts(apiserver('kube:MemoryQoS=true'), '1.31')).toEqual(['MemoryQoS ok']);
    expect(verdicts(apiserver('kube:MemoryQoS=true'), '1.30')).toEqual(['kube:MemoryQoS unknown']);
    expect(first(flags('kubelet', 'kube:MemoryQoS=true'))).toMatchObject({
      verdict: 'unknown',
      fix: 'Remove the prefix.',
    });
    expect(verdicts(apiserver('kube:MemoryQoS=true', 'ImageVolume=true'))).toEqual([
      'MemoryQoS invalid',
      'ImageVolume ok',
    ]);
    expect(verdicts(apiserver('Kube:MemoryQoS=true'))).toEqual(['Kube:MemoryQoS invalid']);
  });

  it('takes an empty prefix for none, and never passes over what follows a spaced prefix', () => {
    expect(verdicts(apiserver(':MemoryQoS=true,ImageVolume=true'))).toEqual(['MemoryQoS ok', 'ImageVolume ok']);
    expect(verdicts(apiserver(':MemoryQoS=true'), '1.30')).toEqual([':MemoryQoS unknown']);
    expect(first(apiserver('kube : memoryqos=true')).severity).toBe('error');
    expect(verdicts(apiserver('kube : MemoryQoS=true,kube:Nope=true'))).toEqual(['MemoryQoS ok', 'Nope unknown']);
  });

  it('refuses a space after the last comma, except in the newer parser', () => {
    expect(verdicts(apiserver('MemoryQoS=true, '), '1.30')).toEqual(['MemoryQoS ok', ' invalid']);
    expect(verdicts(flags('kubelet', 'MemoryQoS=true, '))).toEqual(['MemoryQoS ok', ' invalid']);
    expect(verdicts(apiserver('MemoryQoS=true, '))).toEqual(['MemoryQoS ok']);
  });

  it('refuses a removed name whatever its variable holds', () => {
    expect(verdicts('kubelet --feature-gates=EphemeralContainers=$ON,MemoryQoS=$ON')).toEqual([
      'EphemeralContainers removed',
    ]);
  });
});

describe('verdicts', () => {
  it('agrees with the catalog on every gate of the components in every observed minor', () => {
    const { gates, releases } = bundledCatalog();
    const ours = gates.filter(({ scope }) => scope === 'kubernetes');
    for (const { version } of releases.filter(({ observed }) => observed.length > 0)) {
      const { findings } = check(apiserver(ours.map(({ name }) => `${name}=true`).join()), version, { from: version });
      const refused = findings.filter(({ verdict }) => ['removed', 'not-yet', 'unknown', 'locked'].includes(verdict));
      const expected = ours.filter(
        ({ cells }) => !cells.some((cell) => cell.release === version && !(cell.locked && !cell.default)),
      );
      expect(
        refused.map(({ gate }) => gate),
        version,
      ).toEqual(expected.map(({ name }) => name));
    }
  });

  it.each([
    ['EphemeralContainers=true', '1.32', 'removed', '1.27', 'always on. Delete it once every kube-apiserver runs 1.23'],
    ['EphemeralContainers=false', '1.32', 'removed', '1.27', 'from there the behaviour is always on'],
    ['LegacyNodeRoleBehavior=false', '1.32', 'removed', '1.22', 'always off'],
    ['Accelerators=true', '1.32', 'removed', '1.11', 'the feature is gone'],
    ['CSIMigrationAWSComplete=true', '1.22', 'removed', '1.21', 'Rename it to InTreePluginAWSUnregister'],
    ['CSIMigrationAWSComplete=true', '1.34', 'removed', '1.21', 'InTreePluginAWSUnregister was removed too'],
    ['ImageVolume=true', '1.29', 'not-yet', '1.31', 'arrives in 1.31'],
    ['NodeSwap=false', '1.34', 'locked', '1.34', 'always on'],
    ['KMSv2=true', '1.30', 'ga', '1.29', 'It is removed in 1.32.'],
    ['InPlacePodVerticalScalling=true', '1.34', 'unknown', null, 'Did you mean InPlacePodVerticalScaling?'],
    ['NonGracefulShutdown=true', '1.27', 'unknown', null, 'Did you mean NodeOutOfServiceVolumeDetach?'],
    ['EtcdLearnerMode=true', '1.31', 'unknown', null, "Move it to featureGates in kubeadm's ClusterConfiguration."],
    ['KUBECTL_APPLYSET=true', '1.31', 'unknown', null, "kubectl's environment"],
    ['AllBeta=false', '1.16', 'not-yet', '1.17', 'arrives in 1.17'],
  ])('%s in %s is %s', (setting, to, verdict, since, words) => {
    const finding = first(apiserver(setting), to);
    expect(finding).toMatchObject({ verdict, since });
    expect(messageOf(finding)).toContain(words);
  });

  it('links to the step of the history that matters', () => {
    expect(first('EphemeralContainers=true').link).toBe('/gates/EphemeralContainers#v1.27');
    expect(first(flags('kubeadm', 'IPv6DualStack=true')).link).toBe('/gates/kubeadm-IPv6DualStack#v1.24');
  });

  it('marks the removal of a locked gate as an estimate, or as overdue', () => {
    const { gates, releases } = bundledCatalog();
    const forecasts = [...forecastRemovals(gates, releases).forecasts];
    const statement = (overdue) => {
      const [name] = forecasts.find(([, { overdueSince }]) => Boolean(overdueSince) === overdue);
      return first(`${name}=true`, releases.at(-1).version).statement;
    };
    expect(statement(false)).toMatch(/Estimate: removed in 1\.\d+ \(\d+ of \d+ past estimates/);
    expect(statement(true)).toMatch(/Its removal is overdue: locked in/);
  });

  it('follows patch releases, claiming no more than was observed', () => {
    expect(first('NewVolumeManagerReconstruction=true', '1.27.1').statement).toContain('on by default');
    expect(first('NewVolumeManagerReconstruction=true', 'v1.27.2-eks-1').statement).toContain('off by default');
    expect(first('OrderedNamespaceDeletion=true', '1.31.7')).toMatchObject({
      verdict: 'not-yet',
      since: '1.31.12',
      statement: expect.stringContaining('observed in 1.31.6'),
    });
  });

  it('only warns where a backport that was not observed may have the gate', () => {
    const severity = (to) => first('OrderedNamespaceDeletion=true', to).severity;
    expect(['1.30', '1.30.14', '1.30.10', '1.29'].map(severity)).toEqual(['warning', 'warning', 'error', 'error']);
  });

  it('follows the differences between components', () => {
    expect(verdicts(flags('kube-proxy', 'ContextualLogging=true'), '1.25')).toEqual(['ContextualLogging not-yet']);
    expect(verdicts(flags('kubelet', 'ContextualLogging=true'), '1.25')).toEqual(['ContextualLogging ok']);
    expect(verdicts(flags('kube-controller-manager', 'IPv6DualStack=true'), '1.25')).toEqual(['IPv6DualStack ga']);
    expect(verdicts(apiserver('IPv6DualStack=true'), '1.25')).toEqual(['IPv6DualStack removed']);
  });

  it('says when a verdict rests on provisional or documented data', () => {
    expect(first('MemoryQoS=true', '1.38').statement).toContain('provisional');
    expect(first('MemoryQoS=true', '1.3').statement).toContain('not verified');
    expect(first('MemoryQoS=true', '1.34').statement).not.toMatch(/provisional|verified/);
  });

  it('refuses a release that the catalog lacks', () => {
    expect(() => check('', '1.99')).toThrow('gatewatch sync');
    expect(() => check('', 'latest')).toThrow('not a release');
  });
});

describe('dependencies', () => {
  it('blames the gate that is turned on, from 1.35', () => {
    expect(verdicts('ClusterTrustBundleProjection=true', '1.34')).toEqual(['ClusterTrustBundleProjection ok']);
    expect(first('ClusterTrustBundleProjection=true', '1.35')).toMatchObject({
      verdict: 'dependency',
      severity: 'error',
      fix: 'Turn on ClusterTrustBundle too.',
    });
    expect(verdicts('ClusterTrustBundleProjection=true,AllBeta=true', '1.35')).toEqual([
      'ClusterTrustBundleProjection ok',
      'AllBeta ok',
    ]);
  });

  it('blames the gate that is turned off under one that is on by default', () => {
    expect(first('UserNamespacesSupport=false', '1.35')).toMatchObject({
      verdict: 'dependency',
      fix: 'Turn off ProcMountType too.',
    });
  });

  it('blames a switch that turns off what other gates need', () => {
    expect(verdicts('AllAlpha=true,AllBeta=false', '1.35')).toEqual(['AllAlpha ok', 'AllBeta dependency']);
    expect(verdicts('AllAlpha=true,AllBeta=true', '1.35')).toEqual(['AllAlpha ok', 'AllBeta ok']);
  });

  it('keeps processes apart, and only warns where the rest of the gates are out of sight', () => {
    const apart =
      'kubelet --feature-gates=ClusterTrustBundleProjection=true\nkube-apiserver --feature-gates=ClusterTrustBundle=true';
    expect(first(apart, '1.35').severity).toBe('error');
    expect(first('kubelet --feature-gates=ClusterTrustBundleProjection=true,$MORE', '1.35').severity).toBe('warning');
  });
});

describe('--emulated-version', () => {
  const emulating = (version, gates) => `kube-apiserver --feature-gates=${gates} --emulated-version=${version}`;

  it("takes a gate's existence from the binary, and its state from the emulated release", () => {
    expect(verdicts(emulating('1.33', 'NodeSwap=false,DevicePluginCDIDevices=true'))).toEqual([
      'NodeSwap ok',
      'DevicePluginCDIDevices removed',
    ]);
    expect(first(emulating('kube=1.33', 'ContainerRestartRules=true'))).toMatchObject({
      verdict: 'not-yet',
      severity: 'warning',
    });
  });

  it("is found among kubeadm's named arguments", () => {
    const config =
      'apiServer:\n  extraArgs:\n  - {name: feature-gates, value: NodeSwap=false}\n  - {name: emulated-version, value: 1.33}';
    expect(verdicts(config)).toEqual(['NodeSwap ok']);
  });

  it.each([
    ['1.30', '1.34'],
    ['1.35', '1.34'],
    ['1.33.2', '1.34'],
    ['1.32,1.33', '1.34'],
    ['latest', '1.34'],
    ['1.30', '1.30'],
  ])('refuses %s in %s', (version, to) =>
    expect(verdicts(emulating(version, 'MemoryQoS=true'), to)).toContain('--emulated-version invalid'),
  );
});

describe('default changes', () => {
  const changes = (text, from, to) => check(text, to, { from }).defaultChanges;
  const flip = { gate: 'InPlacePodVerticalScaling', release: '1.33', default: true };

  it('lists the flips on the way, of gates that are not set', () => {
    expect(changes('MemoryQoS=true', '1.31', '1.34')).toContainEqual(flip);
    expect(changes('MemoryQoS=true', '1.33', '1.34')).not.toContainEqual(flip);
    expect(changes('InPlacePodVerticalScaling=false', '1.31', '1.34')).not.toContainEqual(flip);
    expect(changes('MemoryQoS=true', null, '1.34')).toEqual([]);
  });

  it('follows patches, and undoes flips in a downgrade', () => {
    expect(changes('', '1.27.1', '1.27.2')).toEqual([
      { gate: 'NewVolumeManagerReconstruction', release: '1.27.2', default: false },
      { gate: 'SELinuxMountReadWriteOncePod', release: '1.27.2', default: false },
    ]);
    expect(changes('', '1.34', '1.32')).toContainEqual({ ...flip, release: '1.32', default: false });
  });
});
