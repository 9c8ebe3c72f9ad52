import { DataTable } from '@/components/ui/data-table';
import { Link } from '@/components/ui/link';
import { Section } from '@/components/ui/section';
import type { ChartModel } from './chart-model';
import { LazyBars } from './lazy-bars';

const ROW_HEIGHTS = { 'stacked-bars': 26, 'paired-bars': 30 };

/** A chart, and the same figures and links as a table for keyboards and screen readers. */
export function Chart({ model, intro }: { model: ChartModel; intro: string }) {
  const { title, subject, shape, series, rows } = model;
  if (rows.length === 0) return null;
  return (
    <Section title={title} intro={intro}>
      <p className="legend row">
        {series.map(({ name, colour, hollow }) => (
          <span key={name}>
            <span
              className="swatch"
              style={{
                borderColor: colour,
                background: hollow ? `color-mix(in srgb, ${colour} 18%, transparent)` : colour,
              }}
            />{' '}
            {name}
          </span>
        ))}
      </p>
      <div
        className="chart"
        style={{ height: shape === 'stacked-columns' ? 300 : rows.length * ROW_HEIGHTS[shape] + 36 }}
      >
        <LazyBars {...model} />
      </div>
      <details>
        <summary>As a table</summary>
        <DataTable
          rows={rows}
          columns={[
            { title: subject, cell: ({ label }) => label },
            ...series.map(({ name }, index) => ({
              title: name,
              cell: ({ data: { [index]: datum } }: (typeof rows)[number]) =>
                datum && (
                  <Link className="count-link" href={datum.href}>
                    {datum.text}
                  </Link>
                ),
            })),
          ]}
        />
      </details>
    </Section>
  );
}
