import { pageMetadata } from '@/app/page-metadata';
import { Legend } from '@/components/lane/marks';
import { DataTable } from '@/components/ui/data-table';
import { Link } from '@/components/ui/link';
import { PageHeader, Section } from '@/components/ui/section';
import { BASES, type Basis } from '@/lib/lifecycle/model';
import { BASIS_NAMES } from '@/lib/text/wording';
import { fileUrl, ONE_FILE_PATH } from '@/lib/urls';

export const generateMetadata = () =>
  pageMetadata({
    title: 'About, sources and licences',
    description: 'Where Gatewatch’s facts come from, what each basis means, and the licences of its sources.',
    path: '/about',
  });

const BASIS_MEANINGS: Record<Basis, string> = {
  binary: 'We ran that version’s kube-apiserver or kubeadm, and asked it.',
  source: 'We read the gate tables in that version’s source. Wherever a minor has both, source and binary agree.',
  provisional:
    'Read from the main branch before the release, or carried forward from an earlier one. The release may differ.',
  docs: 'Only the official pages say so. That is all there is before 1.4, and where we could check them they are often wrong.',
  notes: 'Only release notes and KEPs show it, as for kubectl’s variables.',
};

const SOURCES = [
  { repository: 'kubernetes/kubernetes', licence: 'Apache-2.0', gives: 'The gates of each version, and changelogs' },
  {
    repository: 'kubernetes/website',
    licence: 'CC BY 4.0',
    gives: 'Gate pages, kubeadm’s gate tables, and release and end-of-life dates',
  },
  { repository: 'kubernetes/api', licence: 'Apache-2.0', gives: 'The kinds and fields of each release' },
  { repository: 'kubernetes/enhancements', licence: 'Apache-2.0', gives: 'KEPs: SIGs, components and plans' },
  { repository: 'kubernetes/sig-release', licence: 'Apache-2.0', gives: 'Release notes of minors' },
  { repository: 'kubernetes-sigs/release-notes', licence: 'Apache-2.0', gives: 'Release notes of minors and patches' },
];

export default function AboutPage() {
  return (
    <div className="page narrow">
      <PageHeader
        title="About Gatewatch"
        lead="Gatewatch shows the life of every Kubernetes feature gate as the releases really have it, and says how each fact is known."
      >
        <p>
          A release’s state is that of its newest observed patch. Notes explain a state; they never overrule an observed
          one. Where the official pages disagree, the <Link href="/errata">errata</Link> show both.
        </p>
      </PageHeader>
      <Section
        title="What each basis means"
        intro="Strongest first. A run of releases has the weakest basis among them; a gate’s page shows each release’s own."
      >
        <DataTable
          rows={[...BASES]}
          columns={[
            { title: 'Basis', width: '13%', cell: (basis) => <code>{basis}</code> },
            { title: 'Shown as', width: '27%', cell: (basis) => BASIS_NAMES[basis] },
            { title: 'Meaning', cell: (basis) => BASIS_MEANINGS[basis] },
          ]}
        />
      </Section>
      <Section
        title="The marks"
        intro="Hue is the stage and fill is the default. Stage, default and lock are independent: GA need not be locked, and beta need not be on."
      >
        <Legend />
      </Section>
      <Section
        title="Sources and licences"
        intro="All by the Kubernetes authors. Gatewatch holds their facts; their text appears only after a sync, with its source."
      >
        <DataTable
          rows={SOURCES}
          columns={[
            {
              title: 'Repository',
              cell: ({ repository }) => <a href={`https://github.com/${repository}`}>{repository}</a>,
            },
            { title: 'Licence', cell: ({ licence }) => licence },
            { title: 'Gives', cell: ({ gives }) => gives },
          ]}
        />
        <p>
          Release dates that those lack come from the Kubernetes blog, endoflife.date and the release schedule. The{' '}
          <Link href="/notes#articles">community articles</Link> belong to their authors, who are credited on each
          article’s page as far as they are known. The typeface is Inter (SIL Open Font License 1.1).
        </p>
      </Section>
      <Section title="What is written or inferred">
        <p>
          The gates’ summaries, the gists of notes and of the articles’ entries, and the reasons given for an owner or a
          fate are model-written. Links from notes to gates are made by rules, and each says how it was made; some will
          be wrong. Removal forecasts are estimates, and a KEP’s milestones are plans.
        </p>
      </Section>
      <Section title="For programs">
        <p>
          The JSON API is under <code>/api/v1</code>, described by its{' '}
          <a href={fileUrl('/api/v1/openapi.json')}>OpenAPI document</a>. There are Atom feeds for{' '}
          <a href={fileUrl('/feed.xml')}>all changes</a>, each SIG and each gate.
        </p>
        <p>
          <a href={fileUrl(ONE_FILE_PATH)} download>
            gatewatch.mjs
          </a>{' '}
          is the upgrade check and can-i-use in one file, with this site’s data. It needs only Node:{' '}
          <code>node gatewatch.mjs check clusters/ --to 1.34</code>.
        </p>
      </Section>
    </div>
  );
}
