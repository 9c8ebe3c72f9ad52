'use client';

import { BasisMark, StateMark } from '@/components/lane/marks';
import { ActionNotes } from '@/components/notes/action-notes';
import { ArticleList } from '@/components/notes/article-list';
import { ModelWritten } from '@/components/notes/note-card';
import { Day } from '@/components/ui/day';
import { ExportMenu } from '@/components/ui/export-menu';
import { Link } from '@/components/ui/link';
import { GateLink } from '@/components/ui/links';
import { FilterProblems, Notice } from '@/components/ui/notice';
import { PageHeader, Section } from '@/components/ui/section';
import { SortableTable, stateRank } from '@/components/ui/sortable-table';
import { concerning, ownedBy } from '@/lib/lifecycle/sig-notes';
import { caveatOn } from '@/lib/text/caveats';
import { describeReport, isLaterPatch, releaseTitle } from '@/lib/text/release';
import { sigName } from '@/lib/text/wording';
import { timelinePath } from '@/lib/timeline/filters';
import { digestPath, releasePath, withQuery } from '@/lib/urls';
import { Neighbours } from './neighbours';
import { ReleaseChanges } from './release-changes';
import type { ReleaseData } from './release-data';
import { ShareBar } from './share-bar';
import { SigChips, useSigs } from './sig-chips';
import { Support } from './support';

const AcceptedGates = ({ present, target }: Pick<ReleaseData, 'present' | 'target'>) => (
  <SortableTable
    rows={present}
    columns={[
      {
        id: 'name',
        title: 'Gate',
        sortBy: ({ name }) => name,
        cell: ({ name }) => <GateLink name={name} release={target.minor} />,
      },
      {
        id: 'state',
        title: 'State',
        sortBy: ({ state }) => stateRank(state),
        cell: ({ state, basis }) => (
          <>
            <StateMark state={state} /> {basis !== target.basis && <BasisMark basis={basis} />}
          </>
        ),
      },
      { id: 'sig', title: 'SIG', sortBy: ({ sig }) => sig, cell: ({ sig }) => sigName(sig) },
    ]}
  />
);

export function ReleaseView(data: ReleaseData) {
  const { target, release, today, previous, next, articles } = data;
  const { sigs, problems } = useSigs(data.knownSigs);
  const [steps, patchSteps, present] = [
    ownedBy(data.steps, sigs),
    ownedBy(data.patchSteps, sigs),
    ownedBy(data.present, sigs),
  ];
  const path = releasePath(target.version);
  return (
    <div className="page">
      <PageHeader title={releaseTitle(target.version, sigs)} lead={describeReport({ target, steps, patchSteps })}>
        <p className="muted">
          {release.basis === 'provisional' ? (
            <>
              Scheduled for <Day date={release.date} />.
            </>
          ) : (
            <>
              {isLaterPatch(target) ? `${target.minor}.0 came out on` : 'Release date:'} <Day date={release.date} />.{' '}
              <Support release={release} today={today} />. <BasisMark basis={target.basis} />
            </>
          )}
        </p>
        <Notice>{caveatOn(target)}</Notice>
        <FilterProblems problems={problems} />
        <div className="row swipe">
          <Neighbours {...{ previous, next }} pathOf={(release) => withQuery(releasePath(release), { sig: sigs })} />
          <Link className="button primary" href={withQuery(digestPath(target.minor), { sig: sigs })}>
            Read as an article
          </Link>
          <Link className="button" href={timelinePath({ release: target.minor, sig: sigs })}>
            Timeline
          </Link>
          {data.hasNotes && (
            <Link className="button" href={withQuery('/notes', { release: target.minor, sig: sigs })}>
              All notes
            </Link>
          )}
          <ShareBar path={path} sig={sigs} />
        </div>
        <SigChips path={path} chosen={sigs} rows={data.steps.map(({ sig }) => [sig])} />
      </PageHeader>
      {data.hasNotes && <ActionNotes notes={concerning(data.actionNotes, sigs)} />}
      <ReleaseChanges {...{ steps, patchSteps, release, target }} options={sigs.length > 0 ? [] : data.options} />
      {articles.length > 0 && (
        <Section id="articles" title="Articles about it">
          <ArticleList articles={articles} />
        </Section>
      )}
      <Section id="gates" title={`All gates as of ${target.version}`} count={present.length}>
        <div>
          <ExportMenu label="Export these" path={`${path}/gates`} query={{ sig: sigs }} />
        </div>
        <AcceptedGates present={present} target={target} />
      </Section>
      <ModelWritten what="The gates’ summaries and the gists of the notes" />
    </div>
  );
}
