import { countBy, xor } from 'es-toolkit';
import type { MouseEvent } from 'react';
import { usePageQuery } from '@/components/ui/page-query';
import { readSigs } from '@/lib/queries/requests';
import { sigName } from '@/lib/text/wording';
import { fileUrl, withQuery } from '@/lib/urls';

/** The SIGs that the address chooses, of those known. */
export const useSigs = (known: string[]) => readSigs(usePageQuery()[0], { sigs: known });

interface ChipsProps {
  path: string;
  chosen: string[];
  /** The SIGs of each unfiltered row. */
  rows: string[][];
  allLabel?: string;
}

/** A SIG filter made of links, so that it works without JavaScript. */
export function SigChips({ path, chosen, rows, allLabel = 'All SIGs' }: ChipsProps) {
  const [{ sort, lang }, changeQuery] = usePageQuery();
  const counts = countBy(rows.flat(), (sig) => sig);
  const chip = (label: string, count: number, active: boolean, sig: string[]) => {
    function filterHere(event: MouseEvent) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      changeQuery({ sig });
    }
    return (
      <a
        key={label}
        className={active ? 'button active' : 'button'}
        aria-current={active || undefined}
        href={fileUrl(withQuery(path, { sig, sort, lang }))}
        onClick={filterHere}
      >
        {label} <span className="count">{count}</span>
      </a>
    );
  };
  return (
    <nav className="row swipe small" aria-label="Filter by SIG">
      {chip(allLabel, rows.length, chosen.length === 0, [])}
      {[...new Set([...rows.flat(), ...chosen])]
        .sort()
        .map((sig) => chip(sigName(sig), counts[sig] ?? 0, chosen.includes(sig), xor(chosen, [sig]).sort()))}
    </nav>
  );
}
