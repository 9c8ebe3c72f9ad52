import type { ReactNode } from 'react';

export const Notice = ({ children }: { children: ReactNode }) => children && <p className="notice">{children}</p>;

/** Says which parts of the address were left out, so that the view is never silently another one. */
export const FilterProblems = ({ problems }: { problems: string[] }) =>
  problems.length > 0 && (
    <p className="notice" role="status">
      {problems.slice(0, 5).join(' ')} The page is shown without {problems.length > 1 ? 'these' : 'it'}.
    </p>
  );
