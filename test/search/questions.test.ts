import { expect, test } from 'vitest';
import { bundledCatalog } from '../support/catalog';
import { answered, found, gatesMatching } from '../support/search';

test.for(['questions', 'tuning-questions', 'sample-questions'])(
  'of the %s, 80 in 100 find their answer first and 92 in the first three',
  async (fixture, { annotate }) => {
    const questions = answered(fixture);
    const within = (count) => questions.filter(({ place }) => place < count).length;
    await annotate(`Of ${questions.length}, ${within(1)} first and ${within(3)} in the first three.`);
    expect(within(1) / questions.length).toBeGreaterThanOrEqual(0.8);
    expect(within(3) / questions.length).toBeGreaterThanOrEqual(0.92);
  },
);

test.each([
  'xyzzy plugh',
  'asdfghjkl',
  'best pizza recipe with pineapple',
  'what is the weather like in Paris tomorrow',
  'how do I make my cat stop scratching the sofa',
  'buy cheap flights to Tokyo',
  '!!! ???',
  '今日の晩ご飯はカレー',
])('%j finds nothing', (text) => {
  expect(found(text).map(({ kind }) => kind)).toEqual(['Search']);
  expect([...gatesMatching(text).keys()]).toEqual([]);
});

test.each([
  ['can I use native sidecars on 1.28', '/gates/SidecarContainers?release=1.28'],
  ['user namespaces on AKS', '/gates/UserNamespacesSupport?platform=aks'],
  ['swap on EKS 1.32', '/gates/NodeSwap?release=1.32&platform=eks'],
  ['サイドカー', '/gates/SidecarContainers'],
  ['スワップ', '/gates/NodeSwap'],
  ['unknown flag: --pod-infra-container-image', '/options#kubelet-flag-pod-infra-container-image'],
  ['kubelet is configured to not run on a host using cgroup v1', '/notes/pr-134298'],
])('%j opens %s', (text, href) => {
  expect(found(text)[0].href).toBe(href);
});

test('every symptom is of a gate or of a note with a gist', () => {
  const { gates, notes, symptoms } = bundledCatalog();
  const known = new Set([...gates.map(({ name }) => name), ...notes.filter(({ gist }) => gist).map(({ id }) => id)]);
  expect(symptoms.filter(({ about }) => !known.has(about))).toEqual([]);
});
