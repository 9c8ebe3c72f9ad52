'use client';

import { LockedGates } from '@/components/insights/locked-gates';
import { factList } from '@/components/ui/facts';
import { Link } from '@/components/ui/link';
import { GateLink, KepLink } from '@/components/ui/links';
import { FilterProblems, Notice } from '@/components/ui/notice';
import { PageHeader, Section } from '@/components/ui/section';
import { SortableTable } from '@/components/ui/sortable-table';
import { outlookFor, type Outlook, type PlannedStep } from '@/lib/lifecycle/outlook';
import { describeOutlook, describePlannedStep, OUTLOOK_WORDS, outlookCaveat } from '@/lib/text/outlook';
import { releaseTitle } from '@/lib/text/release';
import { sigName } from '@/lib/text/wording';
import { releasePath, withQuery } from '@/lib/urls';
import { SigChips, useSigs } from './sig-chips';

const Plans = ({ plans }: { plans: PlannedStep[] }) => (
  <SortableTable
    rows={plans}
    columns={[
      {
        id: 'kep',
        title: 'KEP',
        width: '40%',
        sortBy: ({ kep }) => kep.number,
        cell: ({ kep }) => <KepLink number={kep.number} keps={[kep]} />,
      },
      {
        id: 'plan',
        title: 'Plan',
        width: '17%',
        sortBy: ({ stage }) => stage,
        cell: (plan) => <span className={`mark plan ${plan.stage}`}>{describePlannedStep(plan)}</span>,
      },
      { id: 'sig', title: 'SIG', width: '12%', sortBy: ({ kep }) => kep.sig, cell: ({ kep }) => sigName(kep.sig) },
      {
        id: 'gates',
        title: 'Its gates now',
        cell: ({ gates }) =>
          factList(
            gates.map((name) => (
              <span key={name} className="roomy">
                <GateLink name={name} />
              </span>
            )),
          ),
      },
    ]}
  />
);

/** The page of a release that has a date and no observation. */
export function OutlookView({ all, knownSigs }: { all: Outlook; knownSigs: string[] }) {
  const { sigs, problems } = useSigs(knownSigs);
  const outlook = outlookFor(all, sigs);
  const rows = [...all.plans, ...all.expected, ...all.overdue].map(({ concerns }) => concerns);
  return (
    <div className="page">
      <PageHeader title={releaseTitle(all.version, sigs)} lead={describeOutlook(outlook)}>
        <Notice>{outlookCaveat(outlook)}</Notice>
        <FilterProblems problems={problems} />
        <p>
          <Link className="button" rel="prev" href={withQuery(releasePath(all.newest), { sig: sigs })}>
            ← {all.newest}
          </Link>
        </p>
        <SigChips path={releasePath(all.version)} chosen={sigs} rows={rows} />
      </PageHeader>
      <Section id="plans" {...OUTLOOK_WORDS.plans} count={outlook.plans.length}>
        {outlook.plans.length > 0 && <Plans plans={outlook.plans} />}
      </Section>
      {(['expected', 'overdue'] as const).map((kind) => (
        <Section key={kind} id={kind} {...OUTLOOK_WORDS[kind]} count={outlook[kind].length}>
          <LockedGates gates={outlook[kind]} />
        </Section>
      ))}
    </div>
  );
}
