import type { ComponentProps, ReactNode } from 'react';
import { LONGEST_SEARCH } from '@/lib/search/query';

export const TextFilter = ({ label, ...input }: ComponentProps<'input'> & { label: string }) => (
  <input
    type="search"
    className="field name-filter"
    aria-label={label}
    maxLength={LONGEST_SEARCH}
    spellCheck={false}
    {...input}
  />
);

/** Filters that work without JavaScript. */
export const FilterForm = ({
  path,
  label,
  filtered,
  children,
}: {
  path: string;
  label: string;
  filtered: boolean;
  children: ReactNode;
}) => (
  <form className="row" action={path} role="search" aria-label={label}>
    {children}
    <button className="button primary">Search</button>
    {filtered && (
      <a className="button quiet" href={path}>
        Reset
      </a>
    )}
  </form>
);
