import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { BARE_NOTE } from '@/lib/catalog/bundle';
import { digestMarkdown } from '@/lib/formats/digest-markdown';
import { stepsIn } from '@/lib/lifecycle/changes';
import { digestFor, digestOf, notesOfDigest, stepsOfDigest, translateDigest } from '@/lib/lifecycle/digest';
import { namesInDigest } from '@/lib/lifecycle/digest-names';
import { ENGLISH_DIGEST as english } from '@/lib/text/digest';
import { JAPANESE_DIGEST as japanese } from '@/lib/text/ja/digest';
import { bundledCatalog } from '../support/catalog';
import { hasShared, sharedPath } from '../support/shared';

const catalog = bundledCatalog();
const digest = (minor, sigs = [], notes = catalog.notes) =>
  digestFor(JSON.parse(JSON.stringify(digestOf(catalog, minor, notes))), sigs);
const sectionOf = ({ sections }, gate) =>
  sections.find(({ entries }) => entries.some(({ step }) => step?.gate === gate));
const ids = (notes) => notes.map(({ id }) => id).sort();
const note = (pr, fields) => ({ ...BARE_NOTE, id: `pr-${pr}`, prs: [pr], release: '1.33', sigs: ['apps'], ...fields });

test('a step tells of the patch that overtook its note', () => {
  const apps = digest('1.35', ['apps']);
  const step = stepsOfDigest(apps).find(({ gate }) => gate === 'MaxUnavailableStatefulSet');
  expect(english.step(step, apps)).toBe('Promoted to beta. After 1.35.2 and by 1.35.4: now off by default.');
});

test('every release has each of its steps and notes once', () => {
  for (const { version } of catalog.releases) {
    const whole = digestOf(catalog, version, catalog.notes);
    const official = catalog.notes.filter(({ release, article }) => release === version && !article);
    expect(ids(notesOfDigest(whole))).toEqual(ids(official));
    const gates = (steps) => steps.map(({ gate }) => gate).sort();
    expect(gates(stepsOfDigest(whole))).toEqual(gates(stepsIn(catalog.gates, version, catalog.releases)));
  }
});

test.each(['node', 'apps', 'release'])('SIG %s gets the notes with its label or on its gates, once each', (sig) => {
  const owned = catalog.gates.filter((gate) => gate.sig === sig).map(({ name }) => name);
  const own = catalog.notes.filter(
    ({ release, article, sigs, links }) =>
      release === '1.35' && !article && (sigs.includes(sig) || links.some(({ gate }) => owned.includes(gate))),
  );
  expect(own.length).toBeGreaterThan(0);
  expect(ids(notesOfDigest(digest('1.35', [sig])))).toEqual(ids(own));
});

test('opens with what needs action, and puts each gate by its step', () => {
  const node = digest('1.35', ['node']);
  expect(node.sections[0].id).toBe('action');
  expect(node.sections[0].entries.flatMap(({ notes }) => notes[0].prs)).toEqual(
    expect.arrayContaining([134298, 133779]),
  );
  const apps = digest('1.32', ['apps']);
  const places = ['JobManagedBy', 'PodLevelResources', 'AllowServiceLBStatusOnNonLB', 'PodHostIPs'];
  expect(places.map((gate) => sectionOf(apps, gate).id)).toEqual(['graduated', 'touched', 'touched', 'touched']);
  expect(places.map((gate) => sectionOf(digest('1.32'), gate).id)).toEqual([
    'graduated',
    'new',
    'changed',
    'going-away',
  ]);
  expect(english.overview(apps)).toMatch(
    /^Kubernetes 1\.32 \(11 Dec 2024\) changes \d+ feature gates .*PodIndexLabel.* reach GA\./,
  );
});

test('a SIG’s own gates stand before any that it only touches, and the opening names no other', () => {
  const apps = digest('1.32', ['apps']);
  const owners = stepsOfDigest(apps).map(({ owner }) => owner === 'apps');
  expect(owners).toContain(false);
  expect(owners.lastIndexOf(true)).toBe(owners.indexOf(false) - 1);
  const others = stepsOfDigest(apps).filter(({ owner }) => owner !== 'apps');
  expect(others.filter(({ gate }) => english.overview(apps).includes(gate))).toEqual([]);
});

test('a step points to its note where that stands earlier, and says where it has none', () => {
  const entryOf = (whole) =>
    sectionOf(whole, 'DRAControlPlaneController').entries.find(({ step }) => step.gate === 'DRAControlPlaneController');
  expect(english.missingNote(entryOf(digest('1.32')))).toBe('Pull request #128003 made this change; see above.');
  expect(english.missingNote(entryOf(digest('1.32', [], [])))).toBe('No release note was found for this step.');
  expect(english.overview(digest('1.32', [], []))).toContain('The sources have no release notes for 1.32');
});

test('indexes the flags and metrics that the notes name', () => {
  const notes = [
    note(1, { text: 'The metric `job_sync_total` gains a label, as in pkg/some_file_name.go.' }),
    note(2, { text: 'Deprecated `--old-flag=true` -- and some_other_thing.' }),
  ];
  expect(namesInDigest(digest('1.33', [], notes))).toEqual({
    flags: [{ name: '--old-flag', prs: [2] }],
    metrics: [{ name: 'job_sync_total', prs: [1] }],
  });
});

describe('as Markdown', () => {
  const render = (notes) =>
    new MarkdownIt({ html: true, linkify: true }).render(
      digestMarkdown(digest('1.33', ['apps'], notes), english, 'https://example.com'),
    );

  test('the original follows the gist, under its kind and with one credit', () => {
    const synced = { kinds: ['bug'], textSource: 'kubernetes/sig-release' };
    const html = render([
      note(1, { ...synced, gist: 'Ours, with `code`.', text: 'Theirs.\n- a point\n```yaml\na: <b>\n```' }),
      note(2, { ...synced, text: 'See [this](https://example.org/a).' }),
      note(3, { kinds: ['bug'] }),
    ]);
    expect(html).toMatch(
      /<h2>Bug fixes<\/h2>[^]*Ours, with <code>code<\/code>[^]*<blockquote>\s*<p>Theirs\.<\/p>\s*<ul>\s*<li>a point/,
    );
    expect(html).toContain('<pre><code>a: &lt;b&gt;');
    expect(html).toContain('<a href="https://example.org/a">this</a>');
    expect(html).toMatch(/1 note, not summarised here: <a[^>]*pull\/3">#3</);
    expect(html.match(/Text from kubernetes\/sig-release, Apache-2.0/g)).toHaveLength(1);
    expect(html.match(/model-written/g)).toHaveLength(1);
  });

  test('the notes without words are one line, and make no section', () => {
    const links = [{ gate: 'JobSuccessPolicy', reason: 'name', made: false, contradiction: null }];
    const html = render([note(1, { kinds: ['bug'] }), note(2, { kinds: ['feature'] }), note(3, { links })]);
    const line = html.split('\n').filter((one) => /pull\/\d"/.test(one));
    expect(line.map((one) => one.replace(/<.*?>/g, ''))).toEqual(['3 notes, not summarised here: #2, #1, #3']);
    expect(html).not.toContain('Bug fixes');
  });

  test('outside text makes no heading, image, script or link of its own', () => {
    const text = '# Loud\n<script>x</script>\n![a](https://example.org/a.png) [b](javascript:x)\n===\n```\n<img src=x>';
    const html = render([note(1, { gist: '# Loud <img src=x>', text })]);
    expect(html).not.toMatch(/<script|<img|href="javascript|<h\d>Loud/);
    expect(html).toContain('<h2>Sources</h2>');
  });
});

describe('in Japanese', () => {
  const texts = Object.fromEntries(catalog.translations.map(({ key, text }) => [key, text]));
  const markdown = (whole) => digestMarkdown(translateDigest(whole, texts), japanese, '');

  test('every summary, and every gist from 1.27 on, has a Japanese text', () => {
    const gists = catalog.notes.filter(({ gist, release }) => gist && Number(release.split('.')[1]) >= 27);
    const keys = [...catalog.gates.filter(({ summary }) => summary).map(({ name }) => name), ...ids(gists)];
    expect(keys.filter((key) => !/[\p{sc=Hiragana}]/u.test(texts[key] ?? ''))).toEqual([]);
  });

  test('has no English heading or step, and says who wrote it', () => {
    const text = markdown(digest('1.32', ['apps']));
    expect(text).toMatch(/^# Kubernetes 1\.32 における SIG Apps の変更点\n\nKubernetes 1\.32（2024 年 12 月 11 日/);
    expect(text).toMatch(/### \[JobManagedBy\].*\n\n\*\*ベータに昇格し、デフォルトで有効になりました。\*\*/);
    expect(text.split('\n').filter((line) => /^(## |\*\*)/.test(line) && /^[\0-\x7f]*$/.test(line))).toEqual([]);
    expect(text).toContain('言語モデルが書いた');
    expect(text).not.toMatch(/^\S.*（英語）/m);
  });

  test('shows and marks the English where a text is missing', () => {
    const notes = [note(1, { gist: 'Only in English.' }), note(2, { text: 'Theirs.' })];
    const text = markdown(digest('1.33', ['apps'], notes));
    expect(text).toContain('- Only in English.（英語）');
    expect(text).toMatch(/- （英語）.*\n\n  > Theirs\./);
  });
});

test.skipIf(!hasShared)('has every gate and pull request that the five articles tie together', () => {
  for (const { release, sig, links } of JSON.parse(readFileSync(sharedPath('articles/expected.json'), 'utf8'))) {
    const text = digestMarkdown(digest(release, sig ? [sig] : []), english, '');
    const wanted = links.flatMap(({ gate, prs }) => [`[${gate.replaceAll('_', '\\_')}]`, ...prs.map((pr) => `#${pr}`)]);
    expect(wanted.filter((word) => !text.includes(word))).toEqual([]);
  }
});
