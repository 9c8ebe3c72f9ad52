import { expect, test } from 'vitest';
import { readNoteFilters } from '@/lib/search/note-filters';
import { bundledIndex } from '../support/gates';

test('an unknown release is answered with the oldest and the newest', () => {
  const { releases } = bundledIndex();
  const facets = { releases: releases.map(({ version }) => version).toReversed(), sigs: [], kinds: [] };
  expect(readNoteFilters({ release: '9.9' }, bundledIndex(), facets).problems).toEqual([
    expect.stringContaining(`such as 1.2 or ${releases.at(-1).version}.`),
  ]);
});
