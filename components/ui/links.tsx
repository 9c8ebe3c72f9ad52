import { Fragment, type ReactNode } from 'react';
import type { Catalog, Kep } from '@/lib/lifecycle/model';
import { sigName } from '@/lib/text/wording';
import { gatePath, kepIssueUrl, kepPath, releasePath, sigPath } from '@/lib/urls';
import { breakable } from './breakable';
import { Link } from './link';

// A row of the timeline has room for longer names only in smaller type.
const LONG_NAME = 42;

export const GateLink = ({
  name,
  release,
  explanation,
}: {
  name: string;
  release?: string;
  explanation?: string | null;
}) => (
  <Link
    className={name.length > LONG_NAME ? 'gate-link long' : 'gate-link'}
    href={gatePath(name, release)}
    data-explain={explanation ?? undefined}
  >
    {breakable(name)}
  </Link>
);

export const SigLink = ({ sig }: { sig: string }) => <Link href={sigPath(sig)}>{sigName(sig)}</Link>;

/** An address from outside becomes a link only if it is a web address. */
export const OutsideLink = ({ url, children }: { url: string; children: ReactNode }) =>
  /^https?:\/\//i.test(url) ? (
    <a href={url} rel="nofollow noreferrer">
      {children}
    </a>
  ) : (
    children
  );

export const Commas = ({ children }: { children: ReactNode[] }) =>
  children.map((child, index) => (
    <Fragment key={index}>
      {index > 0 && ', '}
      {child}
    </Fragment>
  ));

/** `keps` are those that have a file; any other number still has its tracking issue. */
export function KepLink({
  number,
  keps,
  brief,
}: {
  number: number;
  keps: Pick<Kep, 'number' | 'title'>[];
  brief?: boolean;
}) {
  const kep = keps.find((one) => one.number === number);
  if (!kep) return <OutsideLink url={kepIssueUrl(number)}>{`KEP-${number}`}</OutsideLink>;
  return <Link href={kepPath(number)}>{`KEP-${number}${brief ? '' : `: ${kep.title}`}`}</Link>;
}

/** An imported article may be about a release that has no page. */
export const ReleaseLink = ({
  version,
  catalog,
}: {
  version: string;
  catalog: Pick<Catalog, 'releases' | 'upcoming'>;
}) =>
  [...catalog.releases, ...catalog.upcoming].some((release) => release.version === version) ? (
    <Link href={releasePath(version)}>{version}</Link>
  ) : (
    version
  );
