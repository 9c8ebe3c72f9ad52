import { stripVTControlCharacters } from 'node:util';
import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { compare } from '@/lib/cli/compare';
import { digest } from '@/lib/cli/digest';
import { search } from '@/lib/cli/search';
import { show } from '@/lib/cli/show';
import { chooseData } from '../support/database';
import { loadedData } from '../support/site';

let data;
beforeAll(() => void (data = loadedData()));
beforeEach(() => void chooseData(data));

async function get(name, params, query = '') {
  const response = await ENDPOINTS[name].GET(new Request(`http://localhost/?${query}`), { params });
  const body = await response.json();
  return response.ok ? ENDPOINTS[name].answer.parse(body) : { status: response.status, ...body.error };
}

async function printed(command) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const code = await command();
  const text = stripVTControlCharacters(log.mock.calls.join('\n'));
  log.mockRestore();
  return { code, text };
}

test('a gate says since when it works by default, and has its fields', async () => {
  expect(await get('getGate', { name: 'SidecarContainers' })).toMatchObject({
    onByDefaultSince: '1.29',
    fields: expect.arrayContaining([
      expect.objectContaining({ kind: 'Pod', path: 'spec.initContainers[].restartPolicy' }),
    ]),
  });
});

test('the digest is the same from the route and the command, and takes a SIG that has no gate', async () => {
  const answer = await get('getDigest', { version: 'v1.35.2' }, 'sig=SIG Node');
  expect(answer).toMatchObject({ release: '1.35', sigs: ['node'] });
  expect(JSON.parse((await printed(() => digest('1.35', { sig: ['node'], format: 'json' }))).text)).toEqual(answer);
  expect((await printed(() => digest('1.19', { sig: ['docs'], format: 'markdown' }))).text).toMatch(
    /^# What changed for SIG Docs/,
  );
  expect(await get('getDigest', { version: '1.35' }, 'sig=nope')).toMatchObject({ status: 400 });
  expect(await get('getDigest', { version: '1.99' })).toMatchObject({ status: 404 });
  expect(await get('getDigest', { version: '1.35' }, 'lang=fr')).toMatchObject({ status: 400 });
  const japanese = await get('getDigest', { version: '1.35' }, 'sig=node&lang=ja');
  expect(japanese.sections[0]).toMatchObject({ title: '対応が必要な変更' });
  expect(japanese.sections[0].entries[0].notes[0]).toMatchObject({
    gistLanguage: 'ja',
    gist: expect.stringMatching(/。/),
  });
});

test('a comparison of chosen gates keeps its released action, and tells of the note', async () => {
  expect(await get('compareReleases', { range: '1.32...1.33' }, 'gates=disableallocatordualwrite')).toMatchObject({
    actionNotes: [{ id: 'pr-128971' }],
    gates: [{ name: 'DisableAllocatorDualWrite', action: 'moved', actionRequired: true }],
  });
});

test('compare prints the notes to read first, and each note once', async () => {
  const { text } = await printed(() => compare('1.32', '1.33', { format: 'text', sig: ['network'] }));
  expect(text.split('\n\n')[1]).toMatch(/^Read before you upgrade[^]*#128971 /);
  expect(text).toMatch(/Read the note first.*\n +DisableAllocatorDualWrite.*\n.*#128971; see above/);
  expect(text.match(/model-written/g)).toHaveLength(1);
});

test('show leads with when it works, and has a gist under each step', async () => {
  const { text } = await printed(() => show('WatchList', { format: 'text' }));
  expect(text).toMatch(/^WatchList: Works by default since 1\.34, and always since 1\.38/);
  expect(text).toMatch(/1\.33 +Beta, off by default.*\n +#131359 .*streaming list encoding/);
  expect(text.match(/model-written/g)).toHaveLength(1);
});

test('show has a patch’s step in its place', async () => {
  const { text } = await printed(() => show('MaxUnavailableStatefulSet', { format: 'text' }));
  expect(text).toMatch(/#133153 .*\n +After 1\.35\.2 and by 1\.35\.4: now off by default\.[^]*since 1\.37 +Beta/);
});

test('show answers for one release as the API does, and lists the fields', async () => {
  const { text } = await printed(() => show('ImageVolume', { format: 'text', release: '1.32' }));
  expect(text).toMatch(/\nOn 1\.32 it works only when turned on[^]*--feature-gates=ImageVolume=true/);
  expect(text).toContain('Pod spec.volumes[].image');
  const json = await printed(() => show('ImageVolume', { format: 'json', release: '1.32' }));
  expect(JSON.parse(json.text)).toEqual(await get('getGate', { name: 'ImageVolume' }, 'release=1.32'));
});

test('search says why it matched, and fails where nothing does', async () => {
  const found = await printed(() => search(['unrecognized', 'feature', 'gate:', 'KMSv2'], { format: 'text' }));
  expect(found).toMatchObject({
    code: 0,
    text: expect.stringMatching(/^KMSv2 \(Gate\)\n +The text is about the gate KMSv2/),
  });
  expect(await printed(() => search(['zzzzqqq'], { format: 'text' }))).toMatchObject({ code: 1 });
});
