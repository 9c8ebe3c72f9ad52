'use client';

import type { ComponentProps } from 'react';
import { useHydrated } from './use-hydrated';

/** Pairs of value and text. */
export type Choices = (readonly [string, string])[];

interface SelectProps extends ComponentProps<'select'> {
  label: string;
  options: Choices;
  active?: boolean;
}

export function Select({ label, options, active, ...select }: SelectProps) {
  const disabled = !useHydrated() && select.value !== undefined;
  return (
    <select
      className={active ? 'field active' : 'field'}
      aria-label={label}
      autoComplete="off"
      disabled={disabled}
      {...select}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** The props of a form's select whose first option is "no filter". */
export const anyOr = (
  any: string,
  values: readonly string[],
  chosen?: string | null,
  name = (value: string) => value,
) => ({
  options: [
    ['', any] as const,
    ...[...new Set([...values, ...(chosen ? [chosen] : [])])].map((value) => [value, name(value)] as const),
  ],
  defaultValue: chosen ?? '',
  active: Boolean(chosen),
});

/** A link or a file may name a value that is not on the list. */
export const including = (choices: Choices, value: string | null): Choices =>
  !value || choices.some(([known]) => known === value) ? choices : [[value, value.slice(0, 20)], ...choices];
