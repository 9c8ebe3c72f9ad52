import { xor } from 'es-toolkit';
import { CopyButton } from '@/components/ui/copy-button';
import { counted } from '@/lib/text/wording';
import { NO_FILTERS, showsPlans, timelinePath, type Filters } from '@/lib/timeline/filters';
import { withQuery } from '@/lib/urls';
import type { ChangeFilters } from './use-timeline';

interface PickedBarProps {
  picked: string[];
  filters: Filters;
  change: ChangeFilters;
  onAddMore: () => void;
  onClear: () => void;
}

/** What can be done with the rows that are ticked. */
export function PickedBar({ picked, filters, change, onAddMore, onClear }: PickedBarProps) {
  const { gates, from, to, release, sort } = filters;
  const chosen = { gates: picked, from, to, release, sort, future: showsPlans(filters) };
  return (
    <section className="picked-bar row" aria-label="Picked gates">
      <strong>{counted(picked.length, 'gate')} picked</strong>
      {xor(picked, gates).length > 0 && (
        <button type="button" className="button primary" onClick={() => change({ ...NO_FILTERS, ...chosen })}>
          Show only these
        </button>
      )}
      {gates.length > 0 && (
        <button type="button" className="button" onClick={onAddMore}>
          Add more
        </button>
      )}
      <CopyButton label="Copy link" name="Copy link to these" link={timelinePath(chosen)} />
      <CopyButton
        label="Copy as a table"
        download={withQuery('/export/gates', { gates: picked, from, to, sort, format: 'markdown' })}
      />
      <button type="button" className="button quiet" onClick={onClear}>
        Clear
      </button>
    </section>
  );
}
