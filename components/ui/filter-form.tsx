'use client';

import Form from 'next/form';
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { LONGEST_SEARCH } from '@/lib/search/query';
import { withQuery, type QueryValues } from '@/lib/urls';
import { Link } from './link';
import { useHydrated } from './use-hydrated';

export const TextFilter = ({ label, ...input }: ComponentProps<'input'> & { label: string }) => (
  <input
    type="search"
    className="field name-filter"
    aria-label={label}
    maxLength={LONGEST_SEARCH}
    spellCheck={false}
    autoComplete="off"
    disabled={!useHydrated() && input.value !== undefined}
    {...input}
  />
);

interface FilterFormProps {
  path: string;
  label: string;
  /** What the address holds, by the names of the fields. */
  values: QueryValues;
  children: ReactNode;
}

/** Filters that work without JavaScript. */
export function FilterForm({ path, label, values, children }: FilterFormProps) {
  const form = useRef<HTMLFormElement>(null);
  const search = withQuery('', values);
  const followed = useRef(search);

  // Back and Reset change the address, and the fields follow it. What was typed before the scripts came stays.
  useEffect(() => {
    if (followed.current === search) return;
    followed.current = search;
    for (const field of form.current!.querySelectorAll<HTMLInputElement>('[name]:not([type=hidden])'))
      field.value = new URLSearchParams(search).get(field.name) ?? '';
  }, [search]);

  return (
    <Form ref={form} className="row" action={path} prefetch={false} role="search" aria-label={label}>
      {children}
      <button className="button primary">Search</button>
      {search && (
        <Link className="button quiet" href={path} onClick={() => form.current!.querySelector('input')!.focus()}>
          Reset
        </Link>
      )}
    </Form>
  );
}
