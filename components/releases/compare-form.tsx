import { Select } from '@/components/ui/select';
import type { Comparison } from '@/lib/lifecycle/comparison';
import type { Release } from '@/lib/lifecycle/model';
import { compareVersions } from '@/lib/lifecycle/version';
import { comparePath, withQuery } from '@/lib/urls';

export function CompareForm({
  comparison: { from, to },
  releases,
  sigs,
}: {
  comparison: Comparison;
  releases: Release[];
  sigs: string[];
}) {
  const known = releases.flatMap(({ version, observed }) => [version, ...observed.map((patch) => patch.version)]);
  const versions = [...new Set([...known, from.version, to.version])].sort(compareVersions).reverse();
  return (
    <form className="row" action="/compare">
      <Select
        name="from"
        label="From version"
        defaultValue={from.version}
        options={versions.map((version) => [version, `From ${version}`])}
      />
      <Select
        name="to"
        label="To version"
        defaultValue={to.version}
        options={versions.map((version) => [version, `To ${version}`])}
      />
      {sigs.length > 0 && <input type="hidden" name="sig" value={sigs.join()} />}
      <button className="button primary">Compare</button>
      <a className="button" href={withQuery(comparePath(to.version, from.version), { sig: sigs })}>
        Swap
      </a>
    </form>
  );
}
