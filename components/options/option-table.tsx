import { groupBy, uniq } from 'es-toolkit';
import { DataTable, type DataColumn } from '@/components/ui/data-table';
import { Link } from '@/components/ui/link';
import { Prose } from '@/components/ui/prose';
import { isShown } from '@/lib/lifecycle/options';
import { OPTION_BASIS_NAMES, OPTION_KIND_NAMES } from '@/lib/text/options';
import { notePath, optionsPath, releasePath } from '@/lib/urls';
import { rowsOf, type OptionEntry } from './option-rows';
import styles from './options.module.css';

type Row = OptionEntry[];

const Names = ({ row, anchored }: { row: Row; anchored: boolean }) => (
  <span className={styles.names}>
    {Object.entries(groupBy(row, ({ label }) => label)).map(([label, entries]) => (
      <span key={label}>
        {anchored && entries.map(({ anchor, isLast }) => isLast && <span key={anchor} id={anchor} />)}
        <Link className="gate-link" href={optionsPath({}, entries[0]!.anchor)}>
          {label}
        </Link>
      </span>
    ))}
  </span>
);

const Story = ({ advice, life, basis, pr, change }: OptionEntry) => (
  <>
    {advice && (
      <p>
        <Prose text={advice} />
      </p>
    )}
    <p className="muted small roomy">
      {life}{' '}
      {change !== 'deprecated' &&
        (isShown(basis) ? (
          `${OPTION_BASIS_NAMES[basis]}.`
        ) : (
          <span className="tag unsure">{OPTION_BASIS_NAMES[basis]}</span>
        ))}{' '}
      {pr && <Link href={notePath({ id: `pr-${pr}`, article: null, anchor: null })}>Note #{pr}</Link>}
    </p>
  </>
);

interface OptionTableProps {
  entries: OptionEntry[];
  /** On the page of options, which every other page links to. */
  anchored?: boolean;
}

export function OptionTable({ entries, anchored = false }: OptionTableProps) {
  const columns: DataColumn<Row>[] = [
    { title: 'Option', width: '31%', cell: (row) => <Names row={row} anchored={anchored} /> },
    {
      title: 'Of',
      width: '18%',
      cell: (row) => (
        <>
          {uniq(row.map(({ component }) => component)).map((component) => (
            <div key={component}>{component}</div>
          ))}
          <div className="muted small">{OPTION_KIND_NAMES[row[0]!.kind]}</div>
        </>
      ),
    },
    {
      title: 'Release',
      width: '8%',
      cell: ([first]) => <Link href={releasePath(first!.release)}>{first!.release}</Link>,
    },
    { title: entries[0]!.change === 'added' ? 'Its life' : 'What to do', cell: ([first]) => <Story {...first!} /> },
  ];
  return (
    <div className={styles.table}>
      <DataTable columns={columns} rows={rowsOf(entries)} />
    </div>
  );
}
