import path from 'node:path';
import { readGatePages } from '@/lib/sources/gate-pages';
import { readKeps } from '@/lib/sources/keps';
import { readKubeadmPage } from '@/lib/sources/kubeadm-page';
import type { Problem } from '@/lib/sources/reading';
import { readReleaseSchedule } from '@/lib/sources/release-schedule';
import type { Facts } from './inputs';
import { mergeDates } from './merge';
import { readOfficialNotes } from './notes/official';

/** Reads whichever checkouts `dir` holds. */
export function readUpstream(dir: string): { facts: Facts; problems: Problem[] } {
  const website = path.join(dir, 'website');
  const pages = readGatePages(website);
  const kubeadm = readKubeadmPage(website);
  const dates = readReleaseSchedule(website);
  const keps = readKeps(path.join(dir, 'enhancements'));
  const notes = readOfficialNotes(dir);
  return {
    facts: {
      observations: [],
      pages: pages.records,
      kubeadm: kubeadm.records,
      dates: mergeDates([], dates.records),
      keps: keps.records,
      // They are in a checkout's history, not in its files.
      planRevisions: [],
      notes: notes.records,
    },
    problems: [pages, kubeadm, dates, keps, notes].flatMap((reading) => reading.problems),
  };
}
