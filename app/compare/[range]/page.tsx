import { groupBy } from 'es-toolkit';
import { definePage } from '@/app/define-page';
import { StateMark } from '@/components/lane/marks';
import { CompareForm } from '@/components/releases/compare-form';
import { ShareBar } from '@/components/releases/share-bar';
import { SigChips } from '@/components/releases/sig-chips';
import { DataTable } from '@/components/ui/data-table';
import { factList } from '@/components/ui/facts';
import { GateLink } from '@/components/ui/links';
import { FilterProblems, Notice } from '@/components/ui/notice';
import { PageHeader, Section } from '@/components/ui/section';
import { readSigs, requireComparison } from '@/lib/api/requests';
import type { Action, Difference } from '@/lib/lifecycle/comparison';
import { isVerified } from '@/lib/lifecycle/state';
import { minorOf } from '@/lib/lifecycle/version';
import { caveatOn } from '@/lib/text/caveats';
import { ACTION_WORDS, describeComparison } from '@/lib/text/comparison';
import { BASIS_NAMES, describeFate, describeStep, sigName } from '@/lib/text/wording';
import { comparePath, gatePath, withQuery } from '@/lib/urls';

const stepList = ({ gate, steps }: Difference, downgrade: boolean) =>
  factList(
    steps.map((step) => (
      <span key={step.release} className="roomy">
        <a href={gatePath(gate.name, step.release)}>{step.release}</a> {describeStep(step, downgrade)}.{' '}
        <span className="muted small">
          {!downgrade && gate.fate && gate.removedIn === minorOf(step.release) && describeFate(gate.fate)}{' '}
          {gate.scope !== 'kubernetes' && !isVerified(step.basis) && `${BASIS_NAMES[step.basis]}.`}
        </span>
      </span>
    )),
  );

const { generateMetadata, Page } = definePage({
  load({ params, query, catalog }) {
    const { sigs, problems } = readSigs(query, catalog);
    const comparison = requireComparison(catalog, params.range!, sigs);
    const [from, to] = [comparison.from.version, comparison.to.version];
    return { sigs, problems, comparison, path: comparePath(from, to), title: `Kubernetes ${from} to ${to}` };
  },
  describe: ({ comparison, sigs, path, title }) => ({
    title: `Feature gate changes from ${title}`,
    description: describeComparison(comparison),
    path: withQuery(path, { sig: sigs }),
  }),
  render({ comparison, sigs, problems, path, title, catalog, params }) {
    const { from, to, downgrade, differences } = comparison;
    const all = sigs.length > 0 ? requireComparison(catalog, params.range!, []).differences : differences;
    return (
      <div className="page">
        <PageHeader title={title} lead={describeComparison(comparison)}>
          <p className="muted">
            The <a href={`/check#from=${from.version}&to=${to.version}`}>upgrade check</a> says which of them your own
            configs set.
          </p>
          <Notice>{caveatOn(from, to)}</Notice>
          <FilterProblems problems={problems} />
          <div className="row">
            <CompareForm comparison={comparison} releases={catalog.releases} sigs={sigs} />
            <ShareBar path={path} sig={sigs} />
          </div>
          <SigChips path={path} chosen={sigs} owners={all.map(({ gate }) => gate.sig)} />
        </PageHeader>
        {Object.entries(groupBy(differences, ({ action }) => action)).map(([action, rows]) => (
          <Section
            key={action}
            id={action}
            title={ACTION_WORDS[action as Action].title}
            count={rows.length}
            intro={ACTION_WORDS[action as Action].advice}
          >
            <DataTable
              rows={rows}
              columns={[
                {
                  title: 'Gate',
                  width: '34%',
                  cell: ({ gate }) => (
                    <>
                      <GateLink name={gate.name} /> <span className="muted small">{sigName(gate.sig)}</span>
                    </>
                  ),
                },
                { title: `In ${from.version}`, width: '16%', cell: ({ before }) => <StateMark state={before} /> },
                { title: `In ${to.version}`, width: '16%', cell: ({ after }) => <StateMark state={after} /> },
                { title: 'Steps', cell: (difference) => stepList(difference, downgrade) },
              ]}
            />
          </Section>
        ))}
      </div>
    );
  },
});

export { generateMetadata };
export default Page;
