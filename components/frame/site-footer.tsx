import { Link } from '@/components/ui/link';
import { describeData, type DatedData } from '@/lib/text/data-date';
import { feedPath, fileUrl, ONE_FILE_PATH } from '@/lib/urls';

export const SiteFooter = ({ data }: { data: DatedData | null }) => (
  <footer className="site-footer row small muted">
    <Link href="/about">About, sources and licences</Link>
    <a href={fileUrl('/api/v1/openapi.json')}>API</a>
    <a href={fileUrl(feedPath('/'))}>Atom feed</a>
    <a href={fileUrl(ONE_FILE_PATH)} download>
      gatewatch.mjs, for CI
    </a>
    {data && <span>{describeData(data)}</span>}
    <span>Not affiliated with the Kubernetes project.</span>
  </footer>
);
