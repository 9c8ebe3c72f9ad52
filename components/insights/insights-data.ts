import { median, pick } from 'es-toolkit';
import { countedOf, outcomesOf, waitsOf, type WaitingStage } from '@/lib/lifecycle/insights';
import { ownedBy } from '@/lib/lifecycle/sig-notes';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { describeBackTest, describeForecasts } from '@/lib/text/forecast';
import { counted, listed, sigNames } from '@/lib/text/wording';

/** What the page shows for all SIGs, as plain data for the browser to filter. */
export const insightsOf = (catalog: CatalogIndex) => ({
  gates: catalog.gates.map(countedOf),
  waits: waitsOf(catalog.gates),
  releases: catalog.releases.slice(1).map((release) => pick(release, ['version', 'basis'])),
  removals: [...catalog.forecasts.forecasts].map(([gate, one]) => ({ gate, sig: catalog.findGate(gate)!.sig, ...one })),
  aboutRemovals: `${describeForecasts(catalog.forecasts)} ${describeBackTest(catalog.forecasts.backTest)}`,
  knownSigs: catalog.sigs,
});
export type Insights = ReturnType<typeof insightsOf>;

export const insightsFor = (all: Insights, sigs: string[]): Insights => ({
  ...all,
  gates: ownedBy(all.gates, sigs),
  waits: all.waits.filter(({ gate }) => ownedBy([gate], sigs).length > 0),
  removals: ownedBy(all.removals, sigs),
});

export function describeAgeing({ gates, waits }: Insights, sigs: string[]): string {
  const usual = (stage: WaitingStage) => {
    const finished = waits.flatMap((wait) => (wait.stage === stage && !wait.ongoing ? wait.releases : []));
    return finished.length > 0 ? `${counted(median(finished), 'release')} in ${stage}` : [];
  };
  const spent = listed([usual('alpha'), usual('beta')].flat());
  const { reached, never } = outcomesOf(gates);
  const whose = sigs.length > 0 ? ` of ${sigNames(sigs)}` : '';
  if (never + reached === 0) return `No gate${whose} has finished its way yet.`;
  return `A gate${whose} typically spends ${spent}. Of the ${counted(never + reached, 'gate')} that finished, ${Math.round((100 * never) / (never + reached))}% were removed before GA.`;
}
