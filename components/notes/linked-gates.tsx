import { StateMark } from '@/components/lane/marks';
import { DataTable } from '@/components/ui/data-table';
import { GateLink } from '@/components/ui/links';
import { stepsOf } from '@/lib/lifecycle/changes';
import type { NoteLink } from '@/lib/lifecycle/model';
import { cellAt } from '@/lib/lifecycle/state';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { LINK_REASON_NAMES } from '@/lib/text/notes';
import { describeStep } from '@/lib/text/wording';

/** The gates that a note or an article is about, beside what each really did in its release. */
export const LinkedGates = ({
  links,
  release,
  catalog,
}: {
  links: NoteLink[];
  release: string;
  catalog: CatalogIndex;
}) => (
  <DataTable
    rows={links.map((link) => ({ link, gate: catalog.findGate(link.gate)! }))}
    columns={[
      { title: 'Gate', cell: ({ gate }) => <GateLink name={gate.name} release={release} /> },
      {
        title: `In ${release}`,
        cell: ({ gate }) => {
          const step = stepsOf(gate).find((candidate) => candidate.release === release);
          return (
            <>
              <StateMark state={cellAt(gate, release)} />{' '}
              <span className="muted small">{step ? describeStep(step) : 'No change'}</span>
            </>
          );
        },
      },
      {
        title: 'Link',
        cell: ({ link }) => (
          <span className="muted small">
            {[link.made && 'announces the change', LINK_REASON_NAMES[link.reason]].filter(Boolean).join('; ')}
          </span>
        ),
      },
    ]}
  />
);
