import { Link } from '@/components/ui/link';
import { withQuery } from '@/lib/urls';

interface NeighbourProps {
  previous?: string;
  next?: string;
  pathOf: (release: string) => string;
  sig: string[];
}

/** The releases on either side, under the same filter. */
export const Neighbours = ({ previous, next, pathOf, sig }: NeighbourProps) => (
  <>
    {previous && (
      <Link className="button" rel="prev" href={withQuery(pathOf(previous), { sig })}>
        ← {previous}
      </Link>
    )}
    {next && (
      <Link className="button" rel="next" href={withQuery(pathOf(next), { sig })}>
        {next} →
      </Link>
    )}
  </>
);
