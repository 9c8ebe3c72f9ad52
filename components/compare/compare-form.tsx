import Form from 'next/form';
import { Link } from '@/components/ui/link';
import { Select } from '@/components/ui/select';
import { comparePath, withQuery } from '@/lib/urls';
import type { CompareData } from './compare-data';

export const CompareForm = ({
  from,
  to,
  versions,
  sigs,
}: Pick<CompareData, 'from' | 'to' | 'versions'> & { sigs: string[] }) => (
  <Form className="row" action="/compare" prefetch={false}>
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
    <Link className="button" href={withQuery(comparePath(to.version, from.version), { sig: sigs })}>
      Swap
    </Link>
  </Form>
);
