import { groupBy } from 'es-toolkit';
import { kubeadmId } from '@/lib/lifecycle/state';
import { parseVersion } from '@/lib/lifecycle/version';
import type { Finding, Report } from './model';

export interface Shared {
  to: string | null;
  from: string | null;
  /** Flags that give the shared settings again. */
  text: string;
}

const KUBEADM = kubeadmId('');
const PAIR = /^(kubeadm-)?[A-Za-z][A-Za-z\d]{0,79}=(true|false|yes|no|on|off|[01tfyn]|)$/i;
const MOST_PROCESSES = 100;

const pairOf = ({ gate, value, component, verdict }: Finding): string => {
  // A YAML boolean such as `yes` would be refused in a flag.
  const asFlag =
    verdict === 'invalid' ? value : value.replace(/^(yes|y|on)$/i, 'true').replace(/^(no|n|off|~|null|)$/i, 'false');
  return `${component === 'kubeadm' ? KUBEADM : ''}${gate}=${asFlag}`;
};

/**
 * The fragment of a share link: releases, and a `gates` list for each process. A mistyped setting may have swallowed
 * other text, so only what has the shape of a gate's name and of a boolean goes in.
 */
export function shareFragment({ to, from, findings }: Report): string {
  const processes = Object.values(groupBy(findings, ({ process, component }) => `${process} ${component}`)).flatMap(
    (own) => {
      const pairs = own.map(pairOf).filter((pair) => PAIR.test(pair));
      const { emulated } = own[0]!;
      return pairs.length > 0 ? `gates=${pairs.join()}${emulated ? `@${emulated}` : ''}` : [];
    },
  );
  return [`to=${to}`, ...(from ? [`from=${from}`] : []), ...[...new Set(processes)].slice(0, MOST_PROCESSES)].join('&');
}

function flagsOf(list: string): string[] {
  const [gates = '', release = ''] = list.split('@');
  const pairs = gates.split(',').filter((pair) => PAIR.test(pair));
  if (pairs.length === 0) return [];
  const emulated = parseVersion(release);
  const program = pairs[0]!.startsWith(KUBEADM) ? 'kubeadm init ' : '';
  return [
    `${program}--feature-gates=${pairs.join().replaceAll(KUBEADM, '')}${emulated ? ` --emulated-version=${emulated}` : ''}`,
  ];
}

export function readShared(fragment: string): Shared {
  const params = new URLSearchParams(fragment.replace(/^#/, ''));
  // An empty line keeps two processes' flags apart.
  return { to: params.get('to'), from: params.get('from'), text: params.getAll('gates').flatMap(flagsOf).join('\n\n') };
}
