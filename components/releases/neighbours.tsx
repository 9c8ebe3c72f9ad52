import { Link } from '@/components/ui/link';

interface NeighbourProps {
  previous?: string;
  next?: string;
  pathOf: (release: string) => string;
}

/** The releases on either side. */
export const Neighbours = ({ previous, next, pathOf }: NeighbourProps) => (
  <>
    {previous && (
      <Link className="button" rel="prev" href={pathOf(previous)}>
        ← {previous}
      </Link>
    )}
    {next && (
      <Link className="button" rel="next" href={pathOf(next)}>
        {next} →
      </Link>
    )}
  </>
);
