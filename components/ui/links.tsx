import { Fragment, type ReactNode } from 'react';
import { sigName } from '@/lib/text/wording';
import { gatePath, sigPath } from '@/lib/urls';

export const GateLink = ({ name, release }: { name: string; release?: string }) => (
  <a className="gate-link" href={gatePath(name, release)}>
    {name}
  </a>
);

export const SigLink = ({ sig }: { sig: string }) => <a href={sigPath(sig)}>{sigName(sig)}</a>;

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
