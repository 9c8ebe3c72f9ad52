import type { ComponentProps } from 'react';
import { useHydrated } from './use-hydrated';

export const Checkbox = (input: ComponentProps<'input'>) => (
  <input type="checkbox" autoComplete="off" disabled={!useHydrated()} {...input} />
);
