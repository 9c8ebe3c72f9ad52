import { describe, expect, it } from 'vitest';
import { check, fixture } from './support';

const custom = fixture('metrics/kube-apiserver-1.32.3-custom.txt');
const untouched = fixture('metrics/kube-apiserver-1.30.3-default.txt');
const judged = (report) => report.findings.map(({ gate, value, verdict }) => `${gate}=${value} ${verdict}`);

const SET_ON_THE_SERVER = [
  'APIResponseCompression=false ok',
  'ExecProbeTimeout=false ga',
  'ImageVolume=true ok',
  'InPlacePodVerticalScaling=true ok',
  'KMSv1=true deprecated',
  'SidecarContainers=false locked',
];

describe('/metrics output', () => {
  it('judges the gates that differ from the defaults of the stated release', () => {
    const report = check(custom, '1.33');
    expect(judged(report)).toEqual(SET_ON_THE_SERVER);
    expect(report.skipped).toEqual([]);
    expect(report.findings[0].component).toBe('kube-apiserver');
    expect(custom.split('\n')[report.findings[0].line - 1]).toContain('"APIResponseCompression"');
    expect(report.notices[0].message).toContain('1.32.3');
  });

  it('works out the release where the metrics do not state it', () => {
    expect(judged(check(custom.replace(/^kubernetes_build_info.*/m, ''), '1.33'))).toEqual(SET_ON_THE_SERVER);
    expect(check(untouched)).toMatchObject({
      findings: [],
      notices: [{ message: expect.stringContaining('1.30 (inferred') }],
    });
  });

  it("reads Prometheus' labels and timestamps", () => {
    const scraped = custom
      .replaceAll('{name=', '{instance="a:6443", name=')
      .replace(/\} ([01])$/gm, '} $1 1700000000000');
    expect(judged(check(scraped, '1.33'))).toEqual(SET_ON_THE_SERVER);
  });

  it('takes a whole stage that is switched for its switch', () => {
    expect(judged(check(untouched.replaceAll('"ALPHA"} 0', '"ALPHA"} 1')))).toEqual(['AllAlpha=true ok']);
    expect(judged(check(untouched.replaceAll('"BETA"} 1', '"BETA"} 0')))).toEqual(['AllBeta=false ok']);
  });

  it("skips a vendor's gate, and one whose default depends on a release that cannot be told", () => {
    const vendor = check(`${untouched}kubernetes_feature_enabled{name="VendorThing",stage="ALPHA"} 1\n`);
    expect(vendor).toMatchObject({ findings: [], skipped: [{ gate: 'VendorThing' }] });
    const line = 'kubernetes_feature_enabled{name="NodeSwap",stage="BETA"} 1';
    expect(check(line)).toMatchObject({ findings: [], skipped: [{ gate: 'NodeSwap' }] });
    expect(judged(check(line, '1.34', { from: '1.28' }))).toEqual(['NodeSwap=true ga']);
  });
});
