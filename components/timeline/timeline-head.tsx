import { feedPath } from '@/lib/urls';

const TITLE = 'Kubernetes feature gates';

export interface HeadFacts {
  description: string;
  canonical: string;
  /** An immutable copy, since Chromium may ask for it again whenever a filter changes the address. */
  icon: string;
}

/** The tags that `pageMetadata` gives the other pages. The error page has no facts. */
export const TimelineHead = ({ facts }: { facts?: HeadFacts }) => (
  <>
    <title>{facts ? `${TITLE} · Gatewatch` : 'Gatewatch'}</title>
    <link rel="icon" href={facts?.icon ?? '/icon.svg'} type="image/svg+xml" sizes="any" />
    {facts && (
      <>
        <meta name="description" content={facts.description} />
        <link rel="canonical" href={facts.canonical} />
        <link rel="alternate" type="application/atom+xml" href={new URL(feedPath('/'), facts.canonical).href} />
        <meta property="og:title" content={TITLE} />
        <meta property="og:description" content={facts.description} />
        <meta property="og:url" content={facts.canonical} />
        <meta property="og:site_name" content="Gatewatch" />
        <meta name="twitter:card" content="summary" />
        <meta name="twitter:title" content={TITLE} />
        <meta name="twitter:description" content={facts.description} />
      </>
    )}
  </>
);
