import { addMinors, compareVersions } from '@/lib/lifecycle/version';

const WIDER_SKEW_SINCE = '1.28';

/** The oldest kubelet and kube-proxy that the version skew policy allows beside a control plane. */
export const oldestKubelet = (minor: string): string =>
  addMinors(minor, compareVersions(minor, WIDER_SKEW_SINCE) >= 0 ? -3 : -2);
