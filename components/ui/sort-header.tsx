import type { SortDirection, SortingState } from '@tanstack/react-table';
import type { ComponentProps } from 'react';

/** One column at a time, rising first, as `?sort=` can say it. */
export const SORT_OPTIONS = { enableSortingRemoval: false, enableMultiSort: false, sortDescFirst: false };

/** A leading minus reverses the order. */
export const sortingOf = (sort: string): SortingState => [{ id: sort.replace(/^-/, ''), desc: sort.startsWith('-') }];
export const sortParameter = ([first]: SortingState): string => `${first!.desc ? '-' : ''}${first!.id}`;

interface SortHeaderProps extends ComponentProps<'th'> {
  column: {
    getCanSort(): boolean;
    getIsSorted(): SortDirection | false;
    getToggleSortingHandler(): ((event: unknown) => void) | undefined;
  };
}

export function SortHeader({ column, children, ...cell }: SortHeaderProps) {
  const sorted = column.getIsSorted();
  return (
    <th scope="col" aria-sort={sorted ? `${sorted}ending` : undefined} {...cell}>
      {column.getCanSort() ? (
        <button type="button" className="sort-button" onClick={column.getToggleSortingHandler()}>
          {children}
          {sorted && <span aria-hidden>{sorted === 'asc' ? ' ↓' : ' ↑'}</span>}
        </button>
      ) : (
        children
      )}
    </th>
  );
}
