'use client';

import type { ReactNode } from 'react';
import { SigChips, useSigs } from '@/components/releases/sig-chips';
import { Link } from '@/components/ui/link';
import { FilterProblems } from '@/components/ui/notice';
import { PageHeader } from '@/components/ui/section';
import { sigNames } from '@/lib/text/wording';
import { Chart } from './chart';
import { changesChart, longestChart, outcomesChart, waitsChart } from './chart-models';
import { GoingAway } from './going-away';
import { describeAgeing, insightsFor, type Insights } from './insights-data';

/** `children` hold for all SIGs. */
export function InsightsView({ all, children }: { all: Insights; children: ReactNode }) {
  const { sigs, problems } = useSigs(all.knownSigs);
  const chosen = insightsFor(all, sigs);
  const { gates, waits, releases } = chosen;
  return (
    <div className="page">
      <PageHeader
        title={sigs.length > 0 ? `Insights for ${sigNames(sigs)}` : 'Insights'}
        lead={describeAgeing(chosen, sigs)}
      >
        <p className="muted">
          Click a bar to see its gates. A release marked † is documented, not verified, and one marked * is provisional.
          Below them: <Link href="#going-away">what is going away next</Link>, and{' '}
          <Link href="#plans">how often plans come true</Link>.
        </p>
        <FilterProblems problems={problems} />
        <SigChips path="/insights" chosen={sigs} rows={all.gates.map(({ sig }) => [sig])} />
      </PageHeader>
      <Chart
        model={changesChart(gates, releases, sigs)}
        intro="One gate can change in several ways in a release, and is counted for each."
      />
      <div className="halves">
        {(['alpha', 'beta'] as const).map((stage) => (
          <Chart
            key={stage}
            model={waitsChart(waits, stage)}
            intro={`Gates still in ${stage} are counted apart: their wait is not over.`}
          />
        ))}
        <Chart model={longestChart(waits)} intro="The most releases that a gate has spent in one stage." />
        <Chart
          model={outcomesChart(gates)}
          intro="Of gates that began in alpha or beta and have since reached GA or been removed. A renamed gate counts as removed."
        />
      </div>
      <GoingAway removals={chosen.removals} intro={all.aboutRemovals} />
      {children}
    </div>
  );
}
