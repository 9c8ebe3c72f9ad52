import { expect, it } from 'vitest';
import { coverage, sampleLinks } from '@/scripts/link-quality';
import { gate, note } from '../catalog/notes/support';
import { bundledCatalog } from '../support/catalog';

it('counts stage changes and removals, and only notes that made them', () => {
  const gates = [gate('Naps', { '1.28': 'alpha', '1.30': 'beta', '1.32': 'removed' })];
  const notes = [
    note('1.30', null, { links: [{ gate: 'Naps', made: true }] }),
    note('1.32', null, { links: [{ gate: 'Naps', made: false }] }),
  ];
  expect(coverage({ gates, notes }, '1.20')).toMatchObject({
    steps: [{ release: '1.30' }, { release: '1.32' }],
    untraced: [{ release: '1.32' }],
  });
});

it('traces four in five of the bundled steps', () => {
  const { steps, untraced } = coverage(bundledCatalog(), '1.20');
  expect(untraced.length / steps.length).toBeLessThanOrEqual(0.2);
});

it('draws half made and half not, by the seed, and takes a label only for the same claim', () => {
  const draw = (seed, labels = []) => sampleLinks(bundledCatalog(), labels, seed, 20);
  const [first, second] = draw('a');
  expect(draw('a').filter(({ link }) => link.made)).toHaveLength(10);
  expect(draw('b')).not.toEqual(draw('a'));
  const label = ({ note: { id }, link }, made) => ({ note: id, gate: link.gate, made, right: true });
  const labelled = draw('a', [label(first, true), label(second, false)]);
  expect(labelled.filter((one) => one.label)).toMatchObject([{ note: { id: first.note.id } }]);
});
