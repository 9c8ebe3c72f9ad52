'use client';

import { groupBy } from 'es-toolkit';
import { StateMark } from '@/components/lane/marks';
import { ActionNotes } from '@/components/notes/action-notes';
import { ModelWritten } from '@/components/notes/note-card';
import { RefusedOptions } from '@/components/options/refused-options';
import { ShareBar } from '@/components/releases/share-bar';
import { SigChips, useSigs } from '@/components/releases/sig-chips';
import { factList } from '@/components/ui/facts';
import { Link } from '@/components/ui/link';
import { GateLink } from '@/components/ui/links';
import { FilterProblems, Notice } from '@/components/ui/notice';
import { PageHeader, Section } from '@/components/ui/section';
import { SortableTable, stateRank, type SortableColumn } from '@/components/ui/sortable-table';
import type { Action } from '@/lib/lifecycle/comparison';
import { concerning, ownedBy } from '@/lib/lifecycle/sig-notes';
import { caveatOn } from '@/lib/text/caveats';
import { ACTION_WORDS, comparisonTitle, describeComparison } from '@/lib/text/comparison';
import { sigName } from '@/lib/text/wording';
import { comparePath, gatePath } from '@/lib/urls';
import type { CompareData, DifferenceRow } from './compare-data';
import { CompareForm } from './compare-form';

const stepList = ({ name, steps }: DifferenceRow) =>
  factList(
    steps.map(({ release, change, remark }) => (
      <span key={release} className="roomy">
        <Link href={gatePath(name, release)}>{release}</Link> {change}.{' '}
        {remark && <span className="muted small">{remark}</span>}
      </span>
    )),
  );

const columnsFor = (from: string, to: string): SortableColumn<DifferenceRow>[] => [
  { id: 'name', title: 'Gate', width: '29%', sortBy: ({ name }) => name, cell: ({ name }) => <GateLink name={name} /> },
  { id: 'sig', title: 'SIG', width: '11%', sortBy: ({ sig }) => sig, cell: ({ sig }) => sigName(sig) },
  {
    id: 'before',
    title: `In ${from}`,
    width: '15%',
    sortBy: ({ before }) => stateRank(before),
    cell: ({ before }) => <StateMark state={before} />,
  },
  {
    id: 'after',
    title: `In ${to}`,
    width: '15%',
    sortBy: ({ after }) => stateRank(after),
    cell: ({ after }) => <StateMark state={after} />,
  },
  { id: 'steps', title: 'Steps', sortBy: ({ steps }) => steps.at(-1)!.release, cell: stepList },
];

export function CompareView(data: CompareData) {
  const { from, to, downgrade, versions } = data;
  const { sigs, problems } = useSigs(data.knownSigs);
  const differences = ownedBy(data.differences, sigs);
  const actionNotes = concerning(data.actionNotes, sigs);
  const path = comparePath(from.version, to.version);
  const sections = (some: DifferenceRow[]) =>
    Object.entries(groupBy(some, ({ action }) => action)).map(([action, rows]) => {
      const { title, advice } = ACTION_WORDS[action as Action];
      return (
        <Section key={action} id={action} title={title} count={rows.length} intro={advice}>
          <SortableTable rows={rows} columns={columnsFor(from.version, to.version)} />
        </Section>
      );
    });
  return (
    <div className="page">
      <PageHeader
        title={comparisonTitle(from.version, to.version, sigs)}
        lead={describeComparison({ ...data, differences, actionNotes })}
      >
        <p className="muted">
          The <Link href={`/check#from=${from.version}&to=${to.version}`}>upgrade check</Link> says which of them your
          own configs set, and when to change each.
        </p>
        <Notice>{caveatOn(from, to)}</Notice>
        <FilterProblems problems={problems} />
        <div className="row">
          <CompareForm key={path} {...{ from, to, versions, sigs }} />
          <ShareBar path={path} sig={sigs} />
        </div>
        <SigChips path={path} chosen={sigs} rows={data.differences.map(({ sig }) => [sig])} />
      </PageHeader>
      <ActionNotes notes={actionNotes} downgrade={downgrade} />
      {sections(differences.filter(({ action }) => action === 'delete'))}
      {sigs.length === 0 && <RefusedOptions entries={data.options} release={to.version} />}
      {sections(differences.filter(({ action }) => action !== 'delete'))}
      {actionNotes.length > 0 && <ModelWritten />}
    </div>
  );
}
