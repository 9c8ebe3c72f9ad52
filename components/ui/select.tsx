import type { ComponentProps } from 'react';

/** Pairs of value and text. */
export type Choices = (readonly [string, string])[];

interface SelectProps extends ComponentProps<'select'> {
  label: string;
  options: Choices;
  active?: boolean;
}

export const Select = ({ label, options, active, ...select }: SelectProps) => (
  <select className={active ? 'field active' : 'field'} aria-label={label} {...select}>
    {options.map(([value, text]) => (
      <option key={value} value={value}>
        {text}
      </option>
    ))}
  </select>
);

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
