import { describe, expect, it } from 'vitest';
import { check } from './support';

const ELECTION = 'kube-apiserver --feature-gates=CoordinatedLeaderElection=true';
const serving = (version) => `${ELECTION} --runtime-config=coordination.k8s.io/${version}=true`;

describe("a gate's API group", () => {
  it('is named where it is missing', () => {
    expect(check(ELECTION).findings).toMatchObject([
      { verdict: 'dependency', severity: 'warning', fix: 'Add coordination.k8s.io/v1beta1=true to --runtime-config.' },
    ]);
  });

  it.each([serving('v1beta1'), `${ELECTION} --runtime-config=api/all=true`, ELECTION.replace('true', 'false')])(
    'is not missed in %s',
    (text) => expect(check(text).findings).toMatchObject([{ verdict: 'ok', fix: null }]),
  );

  it('is swapped with each move that changes its version', () => {
    const { plan } = check(serving('v1alpha1'), '1.34', { from: '1.31' });
    const swap = (added, removed) => ({
      withMove: true,
      message: expect.stringMatching(new RegExp(`add \\S+/${added}=true .* take out \\S+/${removed},`)),
    });
    expect(plan.map(({ before }) => before.filter(({ action }) => action === 'set'))).toMatchObject([
      [swap('v1alpha2', 'v1alpha1')],
      [swap('v1beta1', 'v1alpha2')],
      [],
    ]);
  });

  it('earns a warning where only a release on the way lacks it', () => {
    expect(check(serving('v1beta1'), '1.34', { from: '1.32' }).findings).toMatchObject([
      { severity: 'warning', statement: expect.stringContaining('In 1.32') },
    ]);
  });
});
