'use client';

import { useState, type MouseEvent } from 'react';
import { IS_STATIC_SITE } from '@/lib/build-settings';
import { withQuery, type QueryValues } from '@/lib/urls';
import { fetchDownload } from './fetch-download';
import { Menu } from './menu';
import { svgToPng } from './svg-to-png';

const FORMATS = { csv: 'CSV', json: 'JSON', markdown: 'Markdown' };
const PICTURE_NAME = 'kubernetes-feature-gates';

interface Download {
  title: string;
  address: string;
  /** Where the answer does not name its file. */
  name?: string;
  convert?: (file: Blob) => Promise<Blob>;
}

async function save({ address, name, convert }: Download): Promise<void> {
  const file = await fetchDownload(address);
  const href = URL.createObjectURL(convert ? await convert(file) : file);
  Object.assign(document.createElement('a'), { href, download: name ?? file.name }).click();
}

interface ExportMenuProps {
  path: string;
  query: QueryValues;
  label?: string;
  /** The path of an SVG of the same rows. */
  picture?: string;
}

export function ExportMenu({ path, query, label = 'Export', picture }: ExportMenuProps) {
  const [state, setState] = useState<'Exporting…' | 'Could not export'>();
  const busy = state === 'Exporting…';
  const downloads = Object.entries(FORMATS).map(([format, title]): Download => ({
    title,
    address: withQuery(`/export${path}`, { ...query, format }),
  }));
  if (picture) {
    const address = withQuery(picture, query);
    downloads.push(
      { title: 'SVG picture', address, name: `${PICTURE_NAME}.svg` },
      { title: 'PNG picture', address, name: `${PICTURE_NAME}.png`, convert: svgToPng },
    );
  }

  function makeHere(event: MouseEvent, download: Download) {
    event.preventDefault();
    if (busy) return;
    setState('Exporting…');
    save(download).then(
      () => setState(undefined),
      () => setState('Could not export'),
    );
  }

  return (
    <Menu label={<span aria-live="polite">{state ?? label}</span>}>
      {downloads.map((download) => (
        <a
          key={download.title}
          className="menu-item"
          download={download.name ?? ''}
          aria-disabled={busy || undefined}
          {...(IS_STATIC_SITE || download.convert
            ? { href: '#', onClick: (event) => makeHere(event, download) }
            : { href: download.address })}
        >
          {download.title}
        </a>
      ))}
    </Menu>
  );
}
