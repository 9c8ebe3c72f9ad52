import { Prose } from '@/components/ui/prose';
import type { Cited } from '@/lib/text/platform';

/** A sentence about a platform, with a link to where it was read. */
export const CitedSentence = ({ text, source }: Cited) => (
  <>
    <Prose text={text} />
    {source && (
      <small>
        {' '}
        <a href={source.url} rel="noreferrer">
          Source
        </a>
        , {source.date}.
      </small>
    )}
  </>
);
