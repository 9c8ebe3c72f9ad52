import type { ComponentProps } from 'react';

interface SelectProps extends ComponentProps<'select'> {
  label: string;
  /** Pairs of value and text. */
  options: (readonly [string, string])[];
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
