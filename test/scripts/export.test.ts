import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkDestination, replaceWith } from '@/scripts/export/destination';
import { tempFolder } from '../support/cli';
import { writeFiles } from '../support/upstream';

const site = (files) => writeFiles(tempFolder(), files);
const read = (folder, name) => readFileSync(path.join(folder, name), 'utf8');

test('an export replaces the last one, and keeps what someone added to it', () => {
  const folder = path.join(tempFolder(), 'new', 'site');
  replaceWith(site({ 'index.html': 'first', 'gates/Old.html': 'old' }), folder);
  writeFiles(folder, { CNAME: 'gates.example', '.git/HEAD': 'main', 'gates/mine.txt': 'mine' });
  for (const text of ['second', 'third']) replaceWith(site({ 'index.html': text }), folder);

  expect(['index.html', 'CNAME', '.git/HEAD', 'gates/mine.txt'].map((name) => read(folder, name))).toEqual([
    'third',
    'gates.example',
    'main',
    'mine',
  ]);
  expect(existsSync(path.join(folder, 'gates/Old.html'))).toBe(false);
  expect(readdirSync(path.dirname(folder))).toEqual(['site']);
});

test('a folder that no export wrote is refused, and so is a file', () => {
  const folder = site({ 'index.html': 'mine' });
  expect(() => replaceWith(site({ 'index.html': 'theirs' }), folder)).toThrow('no export wrote');
  expect(() => checkDestination(path.join(folder, 'index.html'))).toThrow('not a folder');
  expect(read(folder, 'index.html')).toBe('mine');
});

test('a failed export leaves the last one whole', () => {
  const folder = path.join(tempFolder(), 'site');
  replaceWith(site({ 'index.html': 'first' }), folder);
  expect(() => replaceWith(path.join(tempFolder(), 'never-built'), folder)).toThrow('ENOENT');
  expect([read(folder, 'index.html'), readdirSync(path.dirname(folder))]).toEqual(['first', ['site']]);
});
