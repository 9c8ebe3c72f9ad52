'use client';

import { FilterForm, TextFilter } from '@/components/ui/filter-form';
import { Link } from '@/components/ui/link';
import { FilterProblems } from '@/components/ui/notice';
import { usePageQuery } from '@/components/ui/page-query';
import { PageHeader, Section } from '@/components/ui/section';
import { anyOr, Select } from '@/components/ui/select';
import { OPTION_COMPONENTS, type OptionData } from '@/lib/lifecycle/options';
import { describeOptionChanges, describeOptionSources } from '@/lib/text/options';
import { optionsPath } from '@/lib/urls';
import type { OptionEntry } from './option-rows';
import { OptionTable } from './option-table';
import { selectOptions } from './select-options';

const SECTIONS = [
  { change: 'removed', title: 'Removed', intro: 'From that release on, the component exits when it is given one.' },
  { change: 'deprecated', title: 'Deprecated, and still accepted', intro: 'A later release may remove these.' },
  { change: 'added', title: 'Added', intro: 'Before that release, the component exits when it is given one.' },
];

export function OptionsView({ entries, releases }: { entries: OptionEntry[] } & Pick<OptionData, 'releases'>) {
  const [query] = usePageQuery();
  const minors = releases.map(({ release }) => release);
  const { chosen, filters, problems } = selectOptions(entries, minors, query);
  return (
    <div className="page">
      <PageHeader title="Options" lead={describeOptionChanges(chosen, filters, minors)}>
        <p className="muted prose">
          Flags, plugins, API versions and config values stop a component as gates do. The{' '}
          <Link href="/check">upgrade check</Link> finds them in your own configs.
        </p>
        <FilterForm path={optionsPath()} label="Options" values={filters}>
          <TextFilter name="q" label="Option" placeholder="A flag, a plugin or an error" defaultValue={filters.q} />
          <Select
            name="component"
            label="Component"
            {...anyOr('Any component', OPTION_COMPONENTS, filters.component)}
          />
          <Select name="release" label="Release" {...anyOr('Any release', minors.toReversed(), filters.release)} />
        </FilterForm>
        <FilterProblems problems={problems} />
      </PageHeader>
      {SECTIONS.map(({ change, title, intro }) => {
        const own = chosen.filter((entry) => entry.change === change);
        return (
          own.length > 0 && (
            <Section key={change} id={change} title={title} count={own.length} intro={intro}>
              <OptionTable entries={own} anchored />
            </Section>
          )
        );
      })}
      {chosen.length === 0 && (
        <p>
          An option that has not changed since {minors[0]} is not listed.{' '}
          <Link href={optionsPath()}>Show all that have</Link>.
        </p>
      )}
      <p className="muted small prose">{describeOptionSources(releases)} The advice is model-written.</p>
    </div>
  );
}
