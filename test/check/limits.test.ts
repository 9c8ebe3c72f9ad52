import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS, InputError } from '@/lib/input/limits';
import { check, fixture, fixturePath, settings } from './support';

const GATES = 'featureGates: {MemoryQoS: true}\n';
const bomb = Array.from(
  { length: 9 },
  (_, level) => `a${level}: &a${level} [${Array(9).fill(level ? `*a${level - 1}` : 'x')}]\n`,
).join('');

describe('limits', () => {
  it.each([
    ['an alias bomb', bomb + GATES, 'alias bomb'],
    ['an alias bomb without gates', bomb, 'alias bomb'],
    ['an alias of itself', `a: &a [*a]\n${GATES}`, 'alias bomb'],
    ['deep flow nesting', `${GATES}a: ${'['.repeat(50_000)}`, '100 levels'],
    ['deep JSON without gates', `${'{"a":'.repeat(5000)}1${'}'.repeat(5000)}`, '100 levels'],
    [
      'deep block nesting',
      Array.from({ length: 200 }, (_, depth) => `${' '.repeat(depth)}a:\n`).join('') + GATES,
      '100 levels',
    ],
    [
      'strings in strings',
      Array.from({ length: 10 }).reduce((text) => JSON.stringify({ a: text }), GATES),
      'nested in strings',
    ],
    ['bytes that are not text', 'a\0b', 'not UTF-8 text'],
    ['too much text', ' '.repeat(LIMITS.inputBytes + 1), '64 MB'],
    ['too many settings', `--feature-gates=${'A=true,'.repeat(LIMITS.settings + 1)}`, '250,000 settings'],
  ])('refuses %s, naming the file and the cause', (_, text, cause) => {
    expect(() => check(text, '1.34', { file: 'big.yaml' })).toThrow(new RegExp(`^big.yaml .*${cause}`));
  });

  it.each([0, 2])('tells the containers of oversize JSON apart, indented by %i', (indent) => {
    const container = (image, gate) => ({ name: 'main', image, args: [`--feature-gates=${gate}=true`] });
    const containers = [container('registry.k8s.io/kube-proxy:v1', 'MemoryQoS'), container('example/shop:1', 'KMSv1')];
    const text = JSON.stringify({ note: 'x'.repeat(LIMITS.documentLength), containers }, null, indent);
    expect(check(text)).toMatchObject({
      findings: [{ gate: 'MemoryQoS', component: 'kube-proxy' }],
      skipped: [{ gate: 'KMSv1' }],
    });
  });

  it('reads an oversize list item by item', () => {
    const pod = (image, gate) =>
      `- spec:\n    containers:\n    - args:\n      - --feature-gates=${gate}=true\n      image: ${image}\n`;
    const padding = `- note: ${'x'.repeat(LIMITS.documentLength)}\n`;
    const text = `items:\n${padding}${pod('registry.k8s.io/kube-proxy:v1', 'MemoryQoS')}${pod('example/shop:1', 'KMSv1')}`;
    expect(settings(text)).toEqual(['6 kube-proxy MemoryQoS=true', '11 skipped KMSv1']);
  });
});

describe('any input', () => {
  const PIECES = [
    ...[
      '--feature-gates',
      'featureGates',
      'feature_gates',
      '--emulated-version',
      'MemoryQoS',
      'kube:',
      'true',
      'kubelet',
    ],
    ...[
      'name: ',
      'value: ',
      'op: add',
      'path: /a',
      '<<EOF',
      'EOF',
      '```',
      '---',
      '&a ',
      '*a',
      '<<: ',
      '{{',
      '}}',
      '${',
      '- ',
    ],
    ...[
      'kubernetes_feature_enabled{name="KMSv1"} 1',
      '\n',
      '\n  ',
      '\r',
      '\t',
      '\ufeff',
      '\ud800',
      ...' =,:"\'\\#|>[]{}!?%',
    ],
  ];
  const samples = ['configs', 'shapes'].flatMap((folder) =>
    readdirSync(fixturePath(folder)).map((name) => fixture(`${folder}/${name}`)),
  );
  const noise = (maxLength) =>
    fc.array(fc.constantFrom(...PIECES), { maxLength, size: 'max' }).map((pieces) => pieces.join(''));
  const damaged = fc
    .tuple(fc.constantFrom(...samples), fc.nat(900), fc.nat(30), noise(4))
    .map(
      ([text, at, length, insert]) =>
        text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length),
    );

  it('gets a report with lines inside the input, or a refusal', () => {
    const property = fc.property(fc.oneof(noise(40), damaged), (text) => {
      try {
        const { findings, skipped } = check(text, '1.35');
        const lines = text.split(/\r\n?|\n/).length;
        for (const { line } of [...findings, ...skipped]) expect(line >= 1 && line <= lines).toBe(true);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    fc.assert(property, { seed: 4, numRuns: 3000 });
  });

  it('gives the same gates however a list is carried', () => {
    const gates = fc.uniqueArray(fc.constantFrom('MemoryQoS', 'KMSv1', 'Misspelt', 'NodeSwap'), { minLength: 1 });
    const carriers = [
      (list) => `kubelet --v=2 --feature-gates "${list}"`,
      (list) => `command: [kubelet, "--feature-gates=${list}"]`,
      (list) => JSON.stringify({ data: { a: JSON.stringify({ kubelet: { extraArgs: { 'feature-gates': list } } }) } }),
    ];
    const property = fc.property(
      gates,
      fc.constantFrom(',', ', ', ' ,  '),
      fc.constantFrom(...carriers),
      fc.nat(3000),
      (names, comma, carry, above) => {
        const text = '#\n'.repeat(above) + carry(names.map((name) => `${name}=true`).join(comma));
        expect(settings(text)).toEqual(names.map((name) => `${above + 1} kubelet ${name}=true`));
      },
    );
    fc.assert(property, { seed: 4, numRuns: 100 });
  });
});
