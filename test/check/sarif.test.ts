import { describe, expect, it } from 'vitest';
import { reportSarif } from '@/lib/check/report/sarif';
import { sarifLog } from '@/lib/formats/sarif';
import { version } from '../../package.json';
import { check } from './support';

const FLAGS = 'kubelet --feature-gates=KMSv1=true,NodeSwap=false\n';
const runOf = (text, to = '1.34') => reportSarif(check(text, to), '', [{ file: 'input', text }]).runs[0];
const fingerprints = ({ results }) => results.map((result) => result.partialFingerprints['gatewatch/v1']);

describe("SARIF for GitHub's code scanning", () => {
  it('describes its tool, its rules and whole regions, errors first', () => {
    const { tool, results } = runOf(FLAGS);
    expect(tool.driver).toMatchObject({ version, semanticVersion: version });
    const text = { text: expect.stringMatching(/^.{10,1024}$/) };
    for (const rule of tool.driver.rules)
      expect(rule).toMatchObject({ shortDescription: text, fullDescription: text, help: text });
    expect(results.map(({ ruleId }) => ruleId)).toEqual(['locked', 'deprecated']);
    expect(results[0].locations[0].physicalLocation.region).toEqual({
      startLine: 1,
      startColumn: 1,
      endLine: 1,
      endColumn: FLAGS.length,
    });
  });

  it("has a category of its own, and leaves GitHub's fingerprint to GitHub", () => {
    const { automationDetails, results } = runOf(FLAGS);
    const other = sarifLog({ rules: [], results: [], inputs: [], notices: [], complete: true, properties: {} });
    expect([automationDetails.id, other.runs[0].automationDetails.id]).toEqual([
      'gatewatch-check/',
      'gatewatch-can-i-use/',
    ]);
    expect(Object.keys(results[0].partialFingerprints)).toEqual(['gatewatch/v1']);
  });

  it('has fingerprints that differ for each result, and outlast moved lines and another target', () => {
    const twice = fingerprints(runOf(`${FLAGS}\n${FLAGS}`));
    expect(new Set(twice).size).toBe(4);
    expect(fingerprints(runOf(`# moved\n${FLAGS}\n\n${FLAGS}`, '1.35'))).toEqual(twice);
  });
});
