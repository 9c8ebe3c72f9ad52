import { mapValues } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { mergeNotes, readOfficialNotes } from '@/lib/catalog/notes/official';
import { tempFolder } from '../../support/cli';
import { writeFiles } from '../../support/upstream';
import { note } from './support';

const asText = (content) => (typeof content === 'string' ? content : JSON.stringify(content));
const read = (files) => readOfficialNotes(writeFiles(tempFolder(), mapValues(files, asText)));

const draft = (minor, extension) =>
  `sig-release/releases/release-${minor}/release-notes/release-notes-draft.${extension}`;
const published = (version) => `release-notes/src/assets/release-notes-${version}.json`;
const json = (pr, text, rest = {}) => ({ [pr]: { pr_number: pr, text, commit: `c${pr}`, author: 'ada', ...rest } });
const credit = (pr) =>
  `([#${pr}](https://github.com/kubernetes/kubernetes/pull/${pr}), [@ada](https://github.com/ada))`;
const dated = ({ records }) => records.map(({ id, release, backports }) => [id, release, ...backports].join(' '));

describe('readOfficialNotes', () => {
  it.each([
    [' - ', '  - '],
    ['- ', ' - '],
    ['- ', '  - '],
  ])('keeps every paragraph of urgent notes that open with %j and %j', (first, second) => {
    const words = 'ACTION REQUIRED\n\nKettles need a lid.\n\nTo go on without:\n- Stand back.\n- Set `lid: false`.';
    const indented = words.replaceAll('\n', '\n  ');
    const { records } = read({
      'kubernetes/CHANGELOG/CHANGELOG-1.35.md': `# v1.35.0\n\n## Urgent Upgrade Notes\n\n### (You MUST read this)\n
${first}${indented} ${credit(70001)} [SIG Node]
${second}Cups are gone.\n  \n  Use mugs. ${credit(70002)}\n \n## Changes by Kind\n\n- Tea is hot. ${credit(70003)}\n`,
    });
    expect(records.map(({ text, prs, actionRequired }) => [text, ...prs, actionRequired])).toEqual([
      [words, 70001, true],
      ['Cups are gone.\n\nUse mugs.', 70002, true],
      ['Tea is hot.', 70003, false],
    ]);
  });

  it('makes one note of a pull request, with the edited words and its backports', () => {
    const documentation = [{ url: 'https://github.com/kubernetes/enhancements/tree/master/keps/sig-node/9001-naps' }];
    const { records } = read({
      [draft('1.31', 'json')]: json(70001, 'Edited.', { kinds: ['bug'], sigs: ['node'], documentation }),
      [published('1.31.0-alpha.2')]: json(70001, 'raw', { action_required: true }),
      [published('1.30.4')]: json(70001, 'raw', { commit: 'picked' }),
    });
    expect(records).toMatchObject([
      { id: 'pr-70001', release: '1.31', backports: ['1.30.4'], text: 'Edited.', textSource: 'kubernetes/sig-release' },
    ]);
    expect(records[0]).toMatchObject({
      author: 'ada',
      kinds: ['bug'],
      sigs: ['node'],
      keps: [9001],
      actionRequired: true,
    });
  });

  it('finds a cherry-pick’s original by its words', () => {
    const files = { [draft('1.31', 'json')]: json(70001, 'Naps end.'), [published('1.30.4')]: json(70005, 'naps end') };
    expect(dated(read(files))).toEqual(['pr-70005 1.30 1.30.4', 'pr-70001 1.31 1.30.4']);
  });

  it('claims no backport from a patch list that copies another branch', () => {
    const files = {
      [draft('1.31', 'json')]: { ...json(70001, 'One.'), ...json(70002, 'Two.') },
      [published('1.30.4')]: { ...json(70001, 'One.'), ...json(70002, 'Two.'), ...json(70003, 'Three.') },
    };
    expect(dated(read(files))).toEqual(['pr-70001 1.31', 'pr-70002 1.31']);
  });

  it('dates what alpha.0 lists to the minor before', () => {
    expect(dated(read({ [published('1.32.0-alpha.0')]: json(70001, 'Late.') }))).toEqual(['pr-70001 1.31']);
  });

  it('leaves out withheld and empty notes', () => {
    const files = {
      [draft('1.31', 'json')]: { ...json(70001, 'Reverted.', { do_not_publish: true }), ...json(70002, 'NONE') },
      [published('1.31.0-beta.0')]: json(70001, 'Reverted.'),
    };
    expect(read(files).records).toEqual([]);
  });

  it('names a malformed file or record, and reads the rest', () => {
    const reading = read({ [draft('1.30', 'json')]: '{', [draft('1.31', 'json')]: { ...json(70001, 'Fine.'), 7: {} } });
    expect(dated(reading)).toEqual(['pr-70001 1.31']);
    expect(reading.problems.map(({ file }) => file)).toEqual([draft('1.30', 'json'), draft('1.31', 'json')]);
  });

  it('reads Markdown only where a release has no JSON', () => {
    const markdown = `## Action Required\n\n* Set \`--nap\`. ${credit(60001)} [SIG API Machinery and Node]\n  * Or not.\n\n## Other\n\nHello there.\n\n- Naps are alpha.\n\n## External Dependencies\n\n- Go is newer.\n`;
    const files = {
      [draft('1.9', 'md')]: markdown,
      [draft('1.31', 'md')]: markdown,
      [draft('1.31', 'json')]: json(70001, 'Fine.'),
    };
    const { records } = read(files);
    expect(records).toMatchObject([
      { id: expect.stringMatching(/^v1-9-\w{10}$/), text: 'Naps are alpha.', prs: [], actionRequired: false },
      {
        id: 'pr-60001',
        text: 'Set `--nap`.\n* Or not.',
        author: 'ada',
        sigs: ['api-machinery', 'node'],
        actionRequired: true,
      },
      { id: 'pr-70001' },
    ]);
    expect(read({ [draft('1.9', 'md')]: `- New first.\n${markdown}`.replaceAll('\n', '\r\n') }).records).toContainEqual(
      records[0],
    );
  });

  it('reads a changelog version by version', () => {
    const changelog = [
      '- [v1.31.1](#v1311)\n  - [Bug or Regression](#bug)',
      `# v1.31.1\n## Downloads for v1.31.1\n- a tarball here\n## Changes by Kind\n### Bug or Regression\n- Mended. ${credit(70009)}\n- kubelet up to v1.31.0`,
      `# v1.31.0\n### Feature\n- Final words. ${credit(70001)}`,
      `# v1.31.0-rc.0\n### Feature\n- Early words. ${credit(70001)}`,
    ].join('\n\n');
    expect(read({ 'kubernetes/CHANGELOG/CHANGELOG-1.31.md': changelog }).records).toMatchObject([
      { id: 'pr-70001', text: 'Final words.', kinds: ['feature'], backports: [], textSource: 'kubernetes/kubernetes' },
      { id: 'pr-70009', release: '1.31', kinds: ['bug'], backports: ['1.31.1'] },
    ]);
  });
});

it('mergeNotes adds text without re-dating a note or losing its facts', () => {
  const bundled = note('1.31', null, { author: 'ada', keps: [9001], sigs: ['node'], backports: ['1.29.7'] });
  const partial = note('1.30', 'Words.', { id: bundled.id, prs: bundled.prs, backports: ['1.30.4', '1.31.1'] });
  expect(mergeNotes([bundled], [partial])).toEqual([{ ...bundled, text: 'Words.', backports: ['1.29.7', '1.30.4'] }]);
  expect(mergeNotes([partial], [{ ...partial, text: null }])).toEqual([partial]);
});
