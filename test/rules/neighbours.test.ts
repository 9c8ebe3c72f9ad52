import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allFindings } from '@/lib/check/model';
import { reportJson } from '@/lib/check/report/json';
import { reportMarkdown } from '@/lib/check/report/markdown';
import { reportSarif } from '@/lib/check/report/sarif';
import { worstOf } from '@/lib/check/report/summary';
import { readShared, shareFragment } from '@/lib/check/share';
import { check } from '../check/support';

const one = (...values) => fc.constantFrom(...values);

/** A list that runs on into the next flag, in each place where people write one. */
const mistyped = fc
  .tuple(
    one(
      ...['MemoryQoS=true', 'PodHostIPs=true', 'MemoryQoS', 'MemoryQoS=', 'Nonsense=true', '', '$GATES'].map(
        (list) => `feature-gates=${list}`,
      ),
      ...[
        'enable-admission-plugins=NodeRestriction',
        'runtime-config=api/all=true',
        'emulated-version=1.33',
        'profiling',
      ],
    ),
    one(' ', '', ',', ', ', ';', '\t', '\\ '),
    one('--token=', '--token ', '--oidc_secret=', 'token=', '-t '),
    one(
      'SECRET',
      'a,SECRET',
      'SECRET=true',
      'a,SECRET=true',
      '/etc/SECRET',
      'a:SECRET',
      'a SECRET',
      'a.io/SECRET=true',
    ),
    one(
      (flag) => `kube-apiserver "--${flag}" --v=2`,
      (flag) => `command:\n- kube-apiserver\n- '--${flag}'`,
      (flag) => `kube-apiserver-arg:\n- '${flag}'`,
      (flag) => `kind: ClusterConfiguration\napiServer:\n  extraArgs:\n    ${flag.replace('=', ": '")}'`,
      (flag) => `cert-manager "--${flag}"`,
    ),
  )
  .filter(([, joint, flag]) => joint !== '' || flag.startsWith('--'))
  .map(([list, joint, flag, secret, place]) => place(list + joint + flag + secret));

describe('a mistyped setting', () => {
  it('gives no format the value of the flag beside it', () => {
    fc.assert(
      fc.property(mistyped, (text) => {
        const report = check(text, '1.34', { from: '1.33' });
        const written = [
          reportMarkdown(report, '', true),
          reportSarif(report, '', []),
          reportJson(report, ''),
          shareFragment(report),
        ];
        expect(JSON.stringify(written)).not.toContain('SECRET');
      }),
      { seed: 21, numRuns: Number(process.env.RUNS ?? 300) },
    );
  });

  it('that is fatal is fatal in its share link too', () => {
    const isFatal = (text) => worstOf(allFindings(check(text))) === 'error';
    fc.assert(
      fc.property(
        fc.oneof(
          mistyped,
          one('Memory-QoS=true', 'MemoryQoS:true', '=true', '“MemoryQoS=true”').map(
            (list) => `kubelet --feature-gates=${list}`,
          ),
        ),
        (text) => {
          expect(isFatal(readShared(shareFragment(check(text))).text)).toBe(isFatal(text));
        },
      ),
      { seed: 21, numRuns: 300 },
    );
  });
});
