import { parse } from 'yaml';
import { z } from 'zod';
import { readEach, type Reading } from './reading';

export const RELEASE_DATA_FOLDER = 'data/releases';

const minor = z.string().regex(/^\d+\.\d+$/, 'not a minor release');

export const releaseDatesSchema = z.object({
  version: minor,
  date: z.iso.date().nullable().default(null),
  endOfLife: z.iso.date().nullable().default(null),
  finalPatch: z.string().nullable().default(null),
});
export type ReleaseDates = z.infer<typeof releaseDatesSchema>;

const branches = z.array(
  z.object({
    release: minor,
    releaseDate: z.iso.date().optional(),
    endOfLifeDate: z.iso.date().optional(),
    finalPatchRelease: z.string().optional(),
  }),
);
const schedule = z.union([
  z.object({ schedules: branches }).transform((file) => file.schedules),
  z.object({ branches }).transform((file) => file.branches),
]);

export const parseReleaseSchedule = (text: string): ReleaseDates[] =>
  schedule.parse(parse(text, { schema: 'failsafe' })).map((branch) => ({
    version: branch.release,
    date: branch.releaseDate ?? null,
    endOfLife: branch.endOfLifeDate ?? null,
    finalPatch: branch.finalPatchRelease ?? null,
  }));

export const readReleaseSchedule = (website: string): Reading<ReleaseDates> =>
  readEach(website, [`${RELEASE_DATA_FOLDER}/{eol,schedule}.yaml`], parseReleaseSchedule);
