import { expect, test } from 'vitest';
import { isComplete } from '@/lib/can-i-use/outcome';
import { answerText, requestSentences } from '@/lib/can-i-use/report/sentences';
import { report } from './asking';

const text = { type: 'string' };
const properties = {
  name: text,
  namespace: text,
  weight: { type: 'number' },
  entries: { type: 'array', items: { type: 'object', properties: { weight: { type: 'number' } } } },
};
const crd = (rule: string) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  spec: { versions: [{ schema: { openAPIV3Schema: { properties, 'x-kubernetes-validations': [{ rule }] } } }] },
});
const webhook = (expression: string) => ({
  apiVersion: 'admissionregistration.k8s.io/v1',
  kind: 'ValidatingWebhookConfiguration',
  webhooks: [{ matchConditions: [{ name: 'a', expression }] }],
});

test.each([
  ['self.name.startsWith("a")', '1.25'],
  ['self.name != "isCIDR(x).?" // isIP(self.name)', '1.25'],
  ['has(self.__namespace__)', '1.25'],
  ['self.entries.all(e, e.weight > 0)', '1.25'],
  ['self.weight > 0', '1.29'],
  ['self.?name.hasValue()', '1.29'],
  ['sets.contains([1], [1])', '1.30'],
  ['isCIDR(self.name)', '1.31'],
  ['cidr(self.name).masked() == cidr(self.name)', '1.32'],
  ['has(self.namespace)', '1.32'],
  ['self.entries.all(i, e, i < 3)', '1.33'],
  ['isSemver(self.name)', '1.34'],
  ['ip(self.name) != ip("10.0.0.1")', null],
  ['isCidr(self.name)', null],
  ['quantity(self.name).sign() == 1', null],
])('the rule %s works from %s', (rule, from) => expect(report(crd(rule), '1.34').worksFrom).toBe(from));

test('the answer names the function, and no other in the rule', () => {
  expect(answerText(report(crd('size(self.name) > 0 && isIP(self.name)'), '1.30'))).toBe(
    'Works by default from 1.31. On 1.30, CEL with isIP() is rejected.',
  );
});

test('a rule that works is named for its newest function', () => {
  const { files } = report(crd('isCIDR(self.name) && self.?name.hasValue() && size(self.name) > 0'), '1.34');
  expect(files).toMatchObject([{ worksFrom: '1.31', because: ['CEL with isCIDR()'] }]);
});

test('rules under many properties are one cause, and a new key is not blamed on its expression', () => {
  const validated = { 'x-kubernetes-validations': [{ rule: 'true', messageExpression: 'string(size(self))' }] };
  const openAPIV3Schema = { properties: { a: validated, b: validated } };
  const { uses } = report({ ...crd(''), spec: { versions: [{ schema: { openAPIV3Schema } }] } }, '1.25');
  expect(new Set(uses.map(({ label }) => label))).toEqual(new Set(['x-kubernetes-validations', 'messageExpression']));
});

test('a function that came behind a gate is offered that gate', () => {
  const answer = report(
    webhook("authorizer.group('').resource('a').fieldSelector('a=b').check('list').allowed()"),
    '1.31',
  );
  expect(answer).toMatchObject({ worksFrom: '1.32', outcomes: { '1.31': 'rejected' } });
  expect(requestSentences(answer)).toEqual(['On 1.31: --feature-gates=AuthorizeWithSelectors=true on kube-apiserver.']);
});

test('a rule that does not parse is no pass', () => {
  const answer = report(crd('self.name =='), '1.34');
  expect(answer.notJudged).toMatchObject([{ cause: 'unparsed' }]);
  expect(isComplete(answer)).toBe(false);
});
