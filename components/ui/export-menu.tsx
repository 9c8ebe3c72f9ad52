import { withQuery, type QueryValues } from '@/lib/urls';
import { Menu } from './menu';

const FORMATS = { csv: 'CSV', json: 'JSON', markdown: 'Markdown' };

export const ExportMenu = ({ path, query, label = 'Export' }: { path: string; query: QueryValues; label?: string }) => (
  <Menu label={label}>
    {Object.entries(FORMATS).map(([format, name]) => (
      <a key={format} className="menu-item" href={withQuery(`/export${path}`, { ...query, format })} download>
        {name}
      </a>
    ))}
  </Menu>
);
