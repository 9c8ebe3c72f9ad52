import { describe, expect, it } from 'vitest';
import { gatesOf } from '@/lib/rules/facts';
import { bundledCatalog } from '../support/catalog';
import { check, rules } from './support';

describe('safeFrom and goneBy', () => {
  it.each([
    ['InPlacePodVerticalScaling=true', '1.31', '1.36', '1.33', null],
    ['InPlacePodVerticalScaling=true', '1.34', '1.36', '1.34', null],
    ['InPlacePodVerticalScaling=true', '1.31', '1.32', null, null],
    ['InPlacePodVerticalScaling=false', '1.31', '1.32', '1.31', null],
    ['InPlacePodVerticalScaling=false', '1.31', '1.36', null, '1.35'],
    ['InPlacePodVerticalScaling=true,AllBeta=false', '1.33', '1.36', '1.35', null],
    ['InPlacePodVerticalScaling=true,AllAlpha=true', '1.31', '1.36', '1.31', null],
    ['InPlacePodVerticalScaling=false,InPlacePodVerticalScaling=true', '1.33', '1.34', null, null],
    ['InPlacePodVerticalScaling=true', '1.33', '1.32', null, null],
    ['EphemeralContainers=true', null, '1.32', '1.23', '1.27'],
    ['EphemeralContainers=true', '1.30', '1.32', '1.30', '1.30'],
    ['EphemeralContainers=false', null, '1.32', null, '1.25'],
    ['EphemeralContainers=false', '1.30', '1.32', null, '1.30'],
    ['DynamicKubeletConfig=true', '1.23', '1.27', null, '1.26'],
    ['DynamicKubeletConfig=true', '1.26', '1.27', '1.26', '1.26'],
    ['ImageVolume=true', '1.29', '1.32', null, '1.29'],
    ['UserNamespacesStatelessPodsSupport=true', '1.27', '1.30', null, '1.28'],
    ['UserNamespacesStatelessPodsSupport=true', '1.28', '1.30', null, '1.28'],
    ['ClusterTrustBundleProjection=true', null, '1.36', null, '1.35'],
    ['NewVolumeManagerReconstruction=true', '1.27.1', '1.29', '1.28', null],
    ['MemoryQoS=yes', '1.31', '1.33', null, '1.31'],
    ['Nonsense=true', null, '1.33', null, '1.33'],
    ['kube:MemoryQoS=true', '1.32', '1.29', null, '1.30'],
    ['SidecarContainers=true --emulated-version=1.31', '1.32', '1.34', '1.32', null],
    ['InPlacePodVerticalScaling=true --emulated-version=1.32', '1.33', '1.34', null, null],
  ])('of %s from %s to %s are %s and %s', (setting, from, to, safeFrom, goneBy) => {
    const { findings } = check(`kube-apiserver --feature-gates=${setting}`, to, { from });
    expect(findings[0]).toMatchObject({ safeFrom, goneBy });
  });
});

describe('the rules', () => {
  it("carry every gate's cells and history whole", () => {
    const facts = ({ name, cells, history }) => ({
      name,
      history,
      cells: cells.map((cell) => ({ ...cell, requiresCarriedFrom: null })),
    });
    expect(gatesOf(rules()).map(facts)).toEqual(bundledCatalog().gates.map(facts));
  });

  it('stay small enough for a browser', () => expect(JSON.stringify(rules()).length).toBeLessThan(1_500_000));
});
