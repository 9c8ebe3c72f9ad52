import { describe, expect, it } from 'vitest';
import { runCheck } from '@/lib/check/check';
import { mayHoldSettings } from '@/lib/input/read';
import { readInputs } from '@/lib/cli/inputs';
import { fixture, fixturePath, rules } from './support';

const meets = (expected) => (finding) =>
  expected === 'flagged' ? finding.severity !== 'info' : [finding.verdict, finding.severity].includes(expected);

describe('inputs from the field', () => {
  it.each(JSON.parse(fixture('reported/expected.json')))(
    '$input: $why',
    async ({ input, to, expect: expected = {}, noError = [], mentions = '' }) => {
      const { inputs } = await readInputs([fixturePath(`reported/${input}`)], { isRelevant: mayHoldSettings });
      const report = runCheck(inputs, { to }, rules());
      const about = (name) => report.findings.filter(({ gate }) => name === '*' || gate === name);
      for (const [name, outcome] of Object.entries(expected)) expect(about(name).some(meets(outcome)), name).toBe(true);
      expect(noError.flatMap(about).filter(meets('error'))).toEqual([]);
      expect(JSON.stringify(report)).toContain(mentions);
    },
  );
});
