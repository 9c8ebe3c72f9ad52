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
import { caveatOn } from '@/lib/lifecycle/caveats';
import { ACTIONS, describeComparison, type Action, type Difference } from '@/lib/lifecycle/comparison';
import { isVerified } from '@/lib/lifecycle/state';
import { comparePath, gatePath, withQuery } from '@/lib/lifecycle/urls';
import { minorOf } from '@/lib/lifecycle/version';
import { BASIS_NAMES, describeFate, describeStep, sigName } from '@/lib/lifecycle/wording';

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
  load({ params, query, library }) {
    const { sigs, problems } = readSigs(query, library);
    const comparison = requireComparison(library, params.range!, sigs);
    const [from, to] = [comparison.from.version, comparison.to.version];
    return { sigs, problems, comparison, path: comparePath(from, to), title: `Kubernetes ${from} to ${to}` };
  },
  describe: ({ comparison, sigs, path, title }) => ({
    title: `Feature gate changes from ${title}`,
    description: describeComparison(comparison),
    path: withQuery(path, { sig: sigs }),
  }),
  render({ comparison, sigs, problems, path, title, library, params }) {
    const { from, to, downgrade, differences } = comparison;
    const all = sigs.length > 0 ? requireComparison(library, params.range!, []).differences : differences;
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
            <CompareForm comparison={comparison} releases={library.releases} sigs={sigs} />
            <ShareBar path={path} sig={sigs} />
          </div>
          <SigChips path={path} chosen={sigs} owners={all.map(({ gate }) => gate.sig)} />
        </PageHeader>
        {Object.entries(groupBy(differences, ({ action }) => action)).map(([action, rows]) => (
          <Section
            key={action}
            id={action}
            title={ACTIONS[action as Action].title}
            count={rows.length}
            intro={ACTIONS[action as Action].advice}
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
