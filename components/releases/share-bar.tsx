import { CopyButton } from '@/components/ui/copy-button';
import { ExportMenu } from '@/components/ui/export-menu';
import { usePageQuery } from '@/components/ui/page-query';
import { withQuery } from '@/lib/urls';

export function ShareBar({ path, sig }: { path: string; sig: string[] }) {
  const [{ sort }] = usePageQuery();
  return (
    <div className="row push">
      <CopyButton label="Copy link" link={withQuery(path, { sig, sort })} />
      <CopyButton label="Copy as Markdown" download={withQuery(`/export${path}`, { sig, format: 'markdown' })} />
      <ExportMenu path={path} query={{ sig }} />
    </div>
  );
}
