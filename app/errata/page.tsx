import { countBy, sumBy } from 'es-toolkit';
import { definePage } from '@/app/define-page';
import { BasisMark, StateMark } from '@/components/lane/marks';
import { DataTable } from '@/components/ui/data-table';
import { FilterForm, TextFilter } from '@/components/ui/filter-form';
import { GateLink } from '@/components/ui/links';
import { FilterProblems } from '@/components/ui/notice';
import { PageHeader } from '@/components/ui/section';
import { anyOr, Select } from '@/components/ui/select';
import { minorRange } from '@/lib/lifecycle/version';
import { ERRATUM_KINDS, selectErrata } from '@/lib/search/errata';
import { counted, releaseSpan, sigName } from '@/lib/text/wording';
import { withQuery } from '@/lib/urls';

const { generateMetadata, Page } = definePage({
  load: ({ query, catalog }) => selectErrata(catalog, query),
  describe: ({ filters }) => ({
    title: 'Errata of the official feature gate pages',
    description:
      'Every place where the official Kubernetes feature gate pages disagree with the binaries or the source, side by side.',
    path: withQuery('/errata', filters),
  }),
  render({ errata, filters, problems, catalog, snapshot }) {
    const cells = (lock: boolean) =>
      sumBy(
        errata.filter(({ kind }) => (kind === 'lock') === lock),
        ({ from, to }) => minorRange(from, to).length,
      );
    const kinds = countBy(snapshot.errata, ({ kind }): string => kind);
    const releases = catalog.releases.filter(({ observed }) => observed.length > 0).map(({ version }) => version);
    const filtered = Object.values(filters).some(Boolean);
    return (
      <div className="page">
        <PageHeader
          title="Errata"
          lead={`${filtered ? 'Under these filters the' : 'The'} official pages are wrong about existence, stage or default in ${counted(cells(false), 'gate-release cell')}, and about the lock alone in ${cells(true)} more.`}
        >
          <p className="muted prose">
            Each page is held against the newest observed patch of each verified release that the pages had reached. A
            page that merely ends before a release, a missing page, and a start that a backport would explain are not
            counted.
          </p>
          <FilterForm path="/errata" label="Errata" filtered={filtered}>
            <TextFilter name="gate" label="Gate" placeholder="Gate name" defaultValue={filters.gate} />
            <Select
              name="kind"
              label="Wrong about"
              {...anyOr(
                'Any error',
                Object.keys(ERRATUM_KINDS),
                filters.kind,
                (kind) => `${ERRATUM_KINDS[kind as keyof typeof ERRATUM_KINDS]} (${kinds[kind] ?? 0})`,
              )}
            />
            <Select name="release" label="Release" {...anyOr('Any release', releases.reverse(), filters.release)} />
            <Select name="sig" label="SIG" {...anyOr('Any SIG', catalog.sigs, filters.sig, sigName)} />
          </FilterForm>
          <FilterProblems problems={problems} />
        </PageHeader>
        {errata.length === 0 ? (
          <p>
            No erratum matches. <a href="/errata">Show them all</a>.
          </p>
        ) : (
          <DataTable
            rows={errata}
            columns={[
              { title: 'Gate', cell: ({ gate, from }) => <GateLink name={gate} release={from} /> },
              { title: 'Releases', cell: ({ from, to }) => releaseSpan(from, to) },
              { title: 'Wrong about', cell: ({ kind }) => ERRATUM_KINDS[kind] },
              { title: 'Its page says', cell: ({ documented }) => <StateMark state={documented} /> },
              { title: 'Observed', cell: ({ observed }) => <StateMark state={observed} /> },
              { title: 'Basis', cell: ({ basis }) => <BasisMark basis={basis} /> },
            ]}
          />
        )}
      </div>
    );
  },
});

export { generateMetadata };
export default Page;
