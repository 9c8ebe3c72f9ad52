import { countBy, xor } from 'es-toolkit';
import { sigName } from '@/lib/text/wording';
import { withQuery } from '@/lib/urls';

/** A SIG filter made of links. `owners` has one entry for each row that the unfiltered page shows. */
export function SigChips({ path, chosen, owners }: { path: string; chosen: string[]; owners: string[] }) {
  const counts = countBy(owners, (sig) => sig);
  const chip = (label: string, count: number, active: boolean, sig: string[]) => (
    <a
      key={label}
      className={active ? 'button active' : 'button'}
      aria-current={active || undefined}
      href={withQuery(path, { sig })}
    >
      {label} <span className="count">{count}</span>
    </a>
  );
  return (
    <nav className="row swipe small" aria-label="Filter by SIG">
      {chip('All SIGs', owners.length, chosen.length === 0, [])}
      {[...new Set([...owners, ...chosen])]
        .sort()
        .map((sig) => chip(sigName(sig), counts[sig] ?? 0, chosen.includes(sig), xor(chosen, [sig]).sort()))}
    </nav>
  );
}
