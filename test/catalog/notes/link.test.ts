import { describe, expect, it } from 'vitest';
import { assemble, gate, linksIn, note } from './support';

const LIFE = { '1.28': 'alpha', '1.30': 'beta', '1.32': 'ga', '1.34': 'removed' };
const gates = [
  gate('QuietPodHibernation', LIFE, { aliases: ['pod naps'], keps: [9001] }),
  gate('QuietPodHibernationAlarms', { '1.30': 'alpha' }, { keps: [9001] }),
  gate('VolumeLullaby', LIFE, { keps: [9002] }),
  gate('GracefulNodeYawn', { '1.20': 'beta' }),
  gate('NodeSnoreDetach', LIFE, { aliases: ['non-graceful node yawn'] }),
  gate('DreamCatcher', LIFE),
  gate('TwinMoon', { '1.28': 'alpha', '1.30': 'beta' }),
  gate('kubeadm-TwinMoon', { '1.28': 'alpha', '1.30': 'beta' }, { scope: 'kubeadm', aliases: ['TwinMoon'] }),
];
const authored = {
  sharedNames: [{ gate: 'DreamCatcher', reason: 'An API kind.' }],
  phrases: [{ gate: 'VolumeLullaby', phrases: ['humSeconds'] }],
};
const linked = (...official) => assemble({ gates, authored, official }).notes;
const linksOf = (release, text, rest) => linksIn(linked(note(release, text, rest))[0]);

describe('finding the gate', () => {
  it.each([
    ['1.30', 'Promoted `QuietPodHibernation` to beta.', 'QuietPodHibernation name made'],
    ['1.30', 'Pod naps are now beta.', 'QuietPodHibernation alias made'],
    ['1.30', 'Quiet pod hibernation graduated to Beta.', 'QuietPodHibernation prose made'],
    ['1.30', 'Promoted the QuietPodHibrenation feature gate to beta.', 'QuietPodHibernation misspelling made'],
    ['1.30', 'Promoted the PodQuietHibernation feature gate to beta.', 'QuietPodHibernation misspelling made'],
    ['1.32', 'The `humSeconds` field is GA.', 'VolumeLullaby prose made'],
    ['1.32', 'Graduated lullabies for volumes to stable.', 'VolumeLullaby prose made'],
    ['1.32', 'Non-graceful node yawn is GA.', 'NodeSnoreDetach alias made'],
    ['1.30', 'Added the QuietPodHibernationAlarms feature gate.', 'QuietPodHibernationAlarms name made'],
    ['1.30', 'QuietPodHibernation がベータに昇格しました。', 'QuietPodHibernation name made'],
    ['1.30', 'kubeadm: the TwinMoon feature gate is beta.', 'kubeadm-TwinMoon name made'],
    ['1.30', 'The TwinMoon feature gate is beta.', 'TwinMoon name made'],
    ['1.34', 'Removed the GA feature gate DreamCatcher.', 'DreamCatcher name made'],
    ['1.32', 'The DreamCatcher API is now GA.', 'DreamCatcher name made'],
    ['1.29', 'Fixed a crash with DreamCatcher=true.', 'DreamCatcher name'],
    ['1.31', 'With the beta feature `DreamCatcher`, dreams are kept.', 'DreamCatcher name'],
    ['1.33', 'Some feature gates will go in v1.34:\n- `DreamCatcher`', 'DreamCatcher name'],
  ])('%s: %s', (release, text, link) => expect(linksOf(release, text)).toEqual([link]));

  it.each([
    ['an API kind', '1.29', 'Fixed a leak of DreamCatcher objects.'],
    ['a longer name', '1.29', 'Renamed VolumeLullabyController.'],
    ['a gate long gone', '1.35', 'VolumeLullaby handling is faster.'],
    ['a field of a GA feature', '1.33', 'The VolumeLullaby field is validated.'],
    ['a mere phrase', '1.29', 'Documented `humSeconds`.'],
    ['an address', '1.29', 'See https://example.com/VolumeLullaby for more.'],
  ])('does not take %s for a gate', (_, release, text) => expect(linksOf(release, text)).toEqual([]));

  it('gives a KEP’s note to the gate that took the step', () => {
    expect(linksOf('1.32', 'The feature is now GA.', { keps: [9001] })).toEqual(['QuietPodHibernation kep made']);
  });

  it('links by KEP alone only where it has one gate and the words agree', () => {
    expect(linksOf('1.29', 'A lullaby can be paused.', { keps: [9002] })).toEqual(['VolumeLullaby kep']);
    expect(linksOf('1.29', 'Updated a catalog.', { keps: [9002] })).toEqual([]);
    expect(linksOf('1.31', 'Hibernation is faster.', { keps: [9001] })).toEqual([]);
  });
});

describe('the note that made the change', () => {
  it.each([
    ['a plan', '1.32', 'VolumeLullaby will be promoted to GA later.'],
    ['a preparation', '1.30', 'Changed defaults in preparation for moving VolumeLullaby to beta.'],
    ['an earlier step', '1.32', 'Tidied VolumeLullaby, which is stable since v1.31.'],
    ['a metric', '1.30', 'A metric of VolumeLullaby was promoted to beta.'],
    ['a step that the release did not take', '1.31', 'The VolumeLullaby feature gate was moved to GA today.'],
    ['a fix', '1.30', 'Fixed a panic now that VolumeLullaby is enabled by default.'],
    ['a Japanese plan', '1.30', 'VolumeLullaby はベータになる予定です。'],
  ])('is not %s', (_, release, text) => expect(linksOf(release, text)).toEqual(['VolumeLullaby name']));

  it('is only one of the notes that name a new gate', () => {
    const notes = linked(
      note('1.28', 'Added a metric for VolumeLullaby.'),
      note('1.28', 'Added the alpha VolumeLullaby feature gate.'),
    );
    expect(notes.map(linksIn)).toEqual([['VolumeLullaby name'], ['VolumeLullaby name made']]);
  });

  it('can be a backport that flipped the gate in a patch', () => {
    const on = { stage: 'beta', default: true, locked: false };
    const flipped = gate('VolumeLullaby', { '1.30': 'beta' }, { patchDifferences: [{ version: '1.30.0', state: on }] });
    flipped.cells.forEach((cell) => (cell.default = false));
    const releases = [
      { version: '1.30', observed: ['1.30.0', '1.30.3'].map((version) => ({ version, basis: 'binary' })) },
    ];
    const revert = (backport) => note('1.31', 'VolumeLullaby is now disabled by default.', { backports: [backport] });
    const { notes } = assemble({ gates: [flipped], releases, official: [revert('1.30.2'), revert('1.30.9')] });
    expect(notes.map(linksIn)).toEqual([['VolumeLullaby name made'], ['VolumeLullaby name']]);
  });

  it('is not a patch’s note for the minor’s own step', () => {
    expect(linksOf('1.30', 'VolumeLullaby is beta.', { backports: ['1.30.4'] })).toEqual(['VolumeLullaby name']);
  });
});

describe('contradictions', () => {
  it.each([
    [
      '1.33',
      'Removed the VolumeLullaby feature gate.',
      false,
      /1.33 still has it, locked to true. It was removed in 1.34/,
    ],
    [
      '1.34',
      'The VolumeLullaby feature gate was removed in v1.32.',
      true,
      /dates the removal to 1.32.*removed in 1.34/,
    ],
    ['1.29', 'Promoted VolumeLullaby to beta.', false, /still alpha in 1.29/],
  ])('%s: %s', (release, text, made, words) => {
    expect(linked(note(release, text))[0].links).toMatchObject([{ made, contradiction: expect.stringMatching(words) }]);
  });

  it('sees none in a removal to come', () => {
    const [{ links }] = linked(note('1.33', 'The VolumeLullaby feature gate will be removed in v1.34.'));
    expect(links).toMatchObject([{ contradiction: null }]);
  });
});

it('keeps the bundled links of a note without text, as far as their gates exist', () => {
  const link = (name) => ({ gate: name, reason: 'kep', made: true, contradiction: null });
  expect(linksOf('1.30', null, { links: [link('VolumeLullaby'), link('Vanished')] })).toEqual([
    'VolumeLullaby kep made',
  ]);
});
