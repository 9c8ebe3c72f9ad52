import { CopyButton } from '@/components/ui/copy-button';
import { ExportMenu } from '@/components/ui/export-menu';
import { withQuery } from '@/lib/urls';

export const ShareBar = ({ path, sig }: { path: string; sig: string[] }) => (
  <div className="row push">
    <CopyButton label="Copy link" link={withQuery(path, { sig })} />
    <CopyButton label="Copy as Markdown" download={withQuery(`/export${path}`, { sig, format: 'markdown' })} />
    <ExportMenu path={path} query={{ sig }} />
  </div>
);
