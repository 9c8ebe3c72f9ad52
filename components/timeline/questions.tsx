import { Link } from '@/components/ui/link';
import { digestPath } from '@/lib/urls';

/** What people come to ask, each with the page that answers it. */
export const Questions = ({ newest, onFind }: { newest: string; onFind: () => void }) => (
  <nav className="questions" aria-label="Questions">
    <button type="button" onClick={onFind}>
      What happened to a feature?
    </button>
    <Link href={digestPath(newest)}>What changed for my SIG?</Link>
    <Link href="/check">What must I change to upgrade?</Link>
    <Link href="/can-i-use">Will my manifest work?</Link>
  </nav>
);
