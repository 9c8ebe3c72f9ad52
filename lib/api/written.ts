import { neighbouringRanges } from '@/lib/lifecycle/comparison';
import type { CatalogIndex } from '@/lib/search/catalog-index';

/** What a static site has a file for, by the part of the path that stands before the parameter. */
export const writtenValues = ({ gates, sigs, releases, keps }: CatalogIndex): Record<string, string[] | undefined> => ({
  gates: gates.map(({ name }) => name),
  sigs,
  releases: releases.map(({ version }) => version),
  compare: neighbouringRanges(releases),
  keps: keps.map(({ number }) => String(number)),
});
