import { redirect } from 'next/navigation';
import { definePage } from '@/app/define-page';
import { BasisMark, StateMark } from '@/components/lane/marks';
import { ArticleList } from '@/components/notes/article-list';
import { ReleaseChanges } from '@/components/releases/release-changes';
import { ShareBar } from '@/components/releases/share-bar';
import { SigChips } from '@/components/releases/sig-chips';
import { Support } from '@/components/releases/support';
import { DataTable } from '@/components/ui/data-table';
import { Day } from '@/components/ui/day';
import { ExportMenu } from '@/components/ui/export-menu';
import { GateLink } from '@/components/ui/links';
import { FilterProblems, Notice } from '@/components/ui/notice';
import { PageHeader, Section } from '@/components/ui/section';
import { readSigs, requireReport } from '@/lib/api/requests';
import { caveatOn } from '@/lib/text/caveats';
import { describeReport } from '@/lib/text/release';
import { listed, sigName } from '@/lib/text/wording';
import { timelinePath } from '@/lib/timeline/filters';
import { releasePath, withQuery } from '@/lib/urls';

const { generateMetadata, Page } = definePage({
  load({ params, query, catalog }) {
    const { sigs, problems } = readSigs(query, catalog);
    const report = requireReport(catalog, params.version!, sigs);
    const path = releasePath(report.target.version);
    if (report.target.version !== params.version) redirect(withQuery(path, query));
    const forSigs = sigs.length > 0 ? ` for SIG ${listed(sigs.map(sigName))}` : '';
    return { sigs, problems, report, path, title: `Kubernetes ${report.target.version}${forSigs}` };
  },
  describe: ({ report, sigs, path, title }) => ({
    title: `Feature gates in ${title}`,
    description: describeReport(report),
    path: withQuery(path, { sig: sigs }),
  }),
  render({ report, sigs, problems, path, title, catalog, snapshot, today }) {
    const { target, release, present } = report;
    const index = catalog.releases.indexOf(release);
    const [previous, next] = [catalog.releases[index - 1], catalog.releases[index + 1]];
    const articles = snapshot.articles.filter((article) => article.release === release.version);
    const owners = requireReport(catalog, target.version, []).steps.map(({ gate }) => catalog.findGate(gate)!.sig);
    return (
      <div className="page">
        <PageHeader title={title} lead={describeReport(report)}>
          <p className="muted">
            Release date: <Day date={release.date} />. <Support release={release} today={today} />.{' '}
            <BasisMark basis={target.basis} />
          </p>
          <Notice>{caveatOn(target)}</Notice>
          <FilterProblems problems={problems} />
          <div className="row">
            {previous && (
              <a className="button" rel="prev" href={withQuery(releasePath(previous.version), { sig: sigs })}>
                ← {previous.version}
              </a>
            )}
            {next && (
              <a className="button" rel="next" href={withQuery(releasePath(next.version), { sig: sigs })}>
                {next.version} →
              </a>
            )}
            <a className="button" href={timelinePath({ release: release.version, sig: sigs })}>
              Timeline
            </a>
            {snapshot.noteFacets.releases.includes(release.version) && (
              <a className="button" href={withQuery('/notes', { release: release.version })}>
                All notes
              </a>
            )}
            <ShareBar path={path} sig={sigs} />
          </div>
          <SigChips path={path} chosen={sigs} owners={owners} />
        </PageHeader>
        <ReleaseChanges report={report} catalog={catalog} />
        {articles.length > 0 && (
          <Section id="articles" title="Articles about it">
            <ArticleList articles={articles} />
          </Section>
        )}
        <Section id="gates" title={`All gates as of ${target.version}`} count={present.length}>
          <div>
            <ExportMenu label="Export these" path={`${path}/gates`} query={{ sig: sigs }} />
          </div>
          <DataTable
            rows={present}
            columns={[
              { title: 'Gate', cell: ({ gate }) => <GateLink name={gate.name} release={release.version} /> },
              {
                title: 'State',
                cell: ({ state, basis }) => (
                  <>
                    <StateMark state={state} /> {basis !== target.basis && <BasisMark basis={basis} />}
                  </>
                ),
              },
              { title: 'SIG', cell: ({ gate }) => sigName(gate.sig) },
            ]}
          />
        </Section>
        <p className="muted small">The summaries under the gates’ names are model-written.</p>
      </div>
    );
  },
});

export { generateMetadata };
export default Page;
