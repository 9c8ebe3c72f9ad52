'use client';

import { useState, type MouseEvent } from 'react';
import { IS_STATIC_SITE } from '@/lib/build-settings';
import { withQuery, type QueryValues } from '@/lib/urls';
import { fetchDownload } from './fetch-download';
import { Menu } from './menu';

const FORMATS = { csv: 'CSV', json: 'JSON', markdown: 'Markdown' };

async function save(address: string): Promise<void> {
  const file = await fetchDownload(address);
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name }).click();
}

export function ExportMenu({ path, query, label = 'Export' }: { path: string; query: QueryValues; label?: string }) {
  const [failed, setFailed] = useState(false);
  return (
    <Menu label={failed ? 'Could not export' : label}>
      {Object.entries(FORMATS).map(([format, name]) => {
        const address = withQuery(`/export${path}`, { ...query, format });
        const makeHere = (event: MouseEvent) => {
          event.preventDefault();
          save(address).then(
            () => setFailed(false),
            () => setFailed(true),
          );
        };
        return (
          <a
            key={format}
            className="menu-item"
            download
            {...(IS_STATIC_SITE ? { href: '#', onClick: makeHere } : { href: address })}
          >
            {name}
          </a>
        );
      })}
    </Menu>
  );
}
