import { round } from 'es-toolkit';
import type { z } from 'zod';
import { storyOf } from '@/lib/lifecycle/kep-story';
import type { Gate, Kep } from '@/lib/lifecycle/model';
import { plansIn } from '@/lib/lifecycle/plans';
import { newestRelease } from '@/lib/lifecycle/releases';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { describeGateOutlook, describeKep } from '@/lib/text/plans';
import { quoted } from '@/lib/text/wording';
import { kepUrl } from '@/lib/urls';
import { RequestError } from './requests';
import type { gateOutlook, kepAnswer } from './schemas';

export function requireKep(catalog: CatalogIndex, written: string): Kep {
  const number = /^(?:kep[- ]?)?(\d{1,6})$/i.exec(written.trim())?.[1];
  if (!number) throw new RequestError('bad-request', `${quoted(written)} is not a KEP’s number, such as 1287.`);
  const kep = catalog.kep(Number(number));
  if (kep) return kep;
  throw new RequestError('not-found', `The catalog has no KEP-${Number(number)}. “gatewatch sync” adds new ones.`);
}

export function kepJson(kep: Kep, catalog: CatalogIndex): z.infer<typeof kepAnswer> {
  const story = storyOf(kep, catalog);
  return {
    number: kep.number,
    title: kep.title,
    sig: kep.sig,
    status: kep.status,
    url: kepUrl(kep),
    standing: describeKep(story, newestRelease(catalog.releases).version),
    gates: story.gates.map(({ name }) => name),
    revisions: story.revisions.map(({ date, commit, milestones }) => ({
      date,
      commit: commit || null,
      milestones: Object.fromEntries(milestones.map(({ stage, release }) => [stage, release])),
    })),
    plansAsOf: plansIn(catalog).asOf,
  };
}

export function outlookJson({ name }: Gate, catalog: CatalogIndex): z.infer<typeof gateOutlook> | null {
  const { outlooks, asOf } = plansIn(catalog);
  const outlook = outlooks.get(name);
  if (!outlook) return null;
  const { stage, release, chance, missed, kep } = outlook;
  return {
    stage,
    release,
    chance: chance && round(chance, 2),
    missed,
    kep,
    asOf: asOf!,
    says: describeGateOutlook(outlook),
  };
}
