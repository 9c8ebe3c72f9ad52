import { describe, expect, it } from 'vitest';
import { readInput } from '@/lib/input/read';

const processes = (text) => readInput({ file: 'input', text }, () => true).processes;
const GROUP = ['runtime-config=a.k8s.io/v1=true'];

describe("a process's flags that bear on its gates", () => {
  it.each([
    ['kube-proxy --config=/a/b.conf --feature-gates=A=true', ['config=/a/b.conf']],
    ['kubelet --feature-gates=A=true --config "$C" --config-dir /d', ['config=$C', 'config-dir=/d']],
    ['kubelet --kubeconfig=/k --cloud-config=/c --feature-gates=A=true', []],
    ['kubeadm init --config a.yaml && kube-proxy --feature-gates=A=true', []],
    ['command: [kube-proxy, --config, /c, --feature-gates=A=true]', ['config=/c']],
    ['kube-apiserver --min-compatibility-version=1.33', ['min-compatibility-version=1.33']],
    [
      'k3s server --kube-apiserver-arg=runtime-config=a.k8s.io/v1=true --kube-apiserver-arg=feature-gates=A=true',
      GROUP,
    ],
    ['apiServer: {extraArgs: {runtime-config: a.k8s.io/v1=true, feature-gates: A=true}}', GROUP],
    ['extraArgs: [{name: feature-gates, value: A=true}, {name: runtime-config, value: a.k8s.io/v1=true}]', GROUP],
    [
      'kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\nruntimeConfig: {a.k8s.io/v1: "true"}\nfeatureGates: {A: true}',
      GROUP,
    ],
  ])('are kept from %s', (text, flags) => {
    const settings = processes(text).flatMap((process) => process.settings);
    const kept = settings.flatMap(({ kind, name, value }) => {
      if (kind === 'runtime-config') return `runtime-config=${name}=${value}`;
      return kind === 'flag' && /^config|version$/.test(name) ? `${name}=${value}` : [];
    });
    expect(kept).toEqual(flags);
  });
});

describe('the source of settings', () => {
  it.each([
    ['kubelet --feature-gates=A=true', 'command'],
    ['kubeletExtraArgs: {feature-gates: A=true}', 'command'],
    ['kind: KubeletConfiguration\nfeatureGates: {A: true}', 'config'],
    ['kubelet_feature_gates: [A=true]', 'installer'],
    ['root 1 0 9 10:00 ? 00:01:02 kubelet --feature-gates=A=true', 'running'],
    ['I0102 10:00:00.1 1 flags.go:64] FLAG: --feature-gates="A=true"', 'running'],
  ])('%s is %s', (text, source) => {
    expect(processes(text)).toMatchObject([{ source }]);
  });
});
