import { isVerified } from '@/lib/lifecycle/state';
import { columnLabel } from '@/lib/text/caveats';
import { BASIS_NAMES } from '@/lib/text/wording';
import type { Column } from '@/lib/timeline/lanes';

export const Axis = ({
  axis,
  chosen,
  onChoose,
}: {
  axis: Column[];
  chosen?: string;
  onChoose?: (release: string) => void;
}) => (
  <div className="axis">
    {axis.map((column) => (
      <span
        key={column.version}
        className={column.version === chosen ? 'chosen' : column.basis === 'plan' ? 'to-come' : undefined}
      >
        <span>{columnLabel(column)}</span>
        {onChoose && column.basis !== 'plan' && (
          <button
            type="button"
            aria-label={`As of ${column.version}`}
            aria-pressed={column.version === chosen}
            data-explain={`Show the gates as of ${column.version}. ${BASIS_NAMES[column.basis]}.`}
            onClick={() => onChoose(column.version)}
          />
        )}
      </span>
    ))}
  </div>
);

export const Shading = ({ axis }: { axis: Column[] }) => (
  <div className="shading">
    {axis.map(({ version, basis, supported }) => (
      <span
        key={version}
        className={
          `${supported ? 'supported' : ''} ${basis === 'plan' ? 'to-come' : isVerified(basis) ? '' : 'unverified'}`.trim() ||
          undefined
        }
      />
    ))}
  </div>
);

/** A length in rows. Set directly: a changing custom property would restyle everything below it. */
export const rowsLong = (count: number): string => `calc(var(--row) * ${count})`;
