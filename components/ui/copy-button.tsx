'use client';

import { useState } from 'react';
import { siteAddress } from '@/lib/urls';
import { fetchDownload } from './fetch-download';

type Content = { text: string } | { make: () => string } | { link: string } | { download: string };

async function textOf(content: Content): Promise<string> {
  if ('text' in content) return content.text;
  if ('make' in content) return content.make();
  if ('link' in content) return siteAddress() + content.link;
  return (await fetchDownload(content.download)).text();
}

/** Copies some text, the full address of a link, or the body of a download. */
export function CopyButton({
  label,
  name,
  quiet,
  ...content
}: Content & { label: string; name?: string; quiet?: boolean }) {
  const [outcome, setOutcome] = useState('');

  async function copy() {
    if ('download' in content) setOutcome('Copying…');
    try {
      const text = await textOf(content);
      // Browsers withhold the clipboard from plain HTTP on other hosts than this one.
      const copied = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      );
      if (copied) setOutcome('Copied');
      else window.prompt('Copy this:', text);
    } catch {
      setOutcome('Could not copy');
    }
    setTimeout(() => setOutcome(''), 1600);
  }

  return (
    <button
      type="button"
      className={quiet ? 'button quiet' : 'button'}
      aria-label={outcome ? undefined : name}
      aria-live="polite"
      onClick={copy}
    >
      {outcome || label}
    </button>
  );
}
