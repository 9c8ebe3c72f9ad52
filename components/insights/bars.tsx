import { useRouter } from 'next/navigation';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import type { ChartModel } from './chart-model';

type ChartRow = ChartModel['rows'][number];

const TICK = { fill: 'var(--muted)', fontSize: 12 };
const CHARACTER_WIDTH = 7;

const Tip = ({ row, series }: { row: ChartRow | undefined; series: ChartModel['series'] }) =>
  row && (
    <div className="chart-tip">
      <strong>{row.label}</strong>
      {row.data.map(
        (datum, index) =>
          datum && (
            <div key={index} className="row">
              {series[index]!.name} <span className="count push">{datum.text}</span>
            </div>
          ),
      )}
    </div>
  );

export default function Bars({ title, shape, unit, series, rows }: ChartModel) {
  const router = useRouter();
  const upright = shape === 'stacked-columns';
  const room = Math.min(Math.max(...rows.map(({ label }) => label.length)), window.innerWidth < 720 ? 20 : 34);
  const categories = {
    type: 'category',
    dataKey: 'label',
    tick: TICK,
    minTickGap: 0,
    tickLine: false,
    stroke: 'var(--line)',
  } as const;
  const values = {
    type: 'number',
    unit,
    tick: TICK,
    tickLine: false,
    axisLine: false,
    allowDecimals: false,
    domain: [0, unit ? 100 : 'auto'],
    allowDataOverflow: Boolean(unit),
  } as const;
  // No-break spaces keep Recharts from wrapping a label onto its neighbour.
  const shorten = (label: string) =>
    (label.length > room ? `${label.slice(0, room - 1)}…` : label).replaceAll(' ', '\u00a0');

  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      data={rows}
      layout={upright ? 'horizontal' : 'vertical'}
      margin={{ top: 6, right: 18, bottom: 0, left: 0 }}
      barGap={1}
      barCategoryGap="16%"
      aria-label={title}
    >
      <CartesianGrid vertical={!upright} horizontal={upright} stroke="var(--faint-line)" />
      <XAxis {...(upright ? categories : values)} />
      <YAxis
        {...(upright
          ? { ...values, width: 32 }
          : { ...categories, interval: 0, width: room * CHARACTER_WIDTH + 12, tickFormatter: shorten })}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ fill: 'var(--ink)', opacity: 0.06 }}
        content={({ activeIndex }) => (
          <Tip row={activeIndex == null ? undefined : rows[Number(activeIndex)]} series={series} />
        )}
      />
      {series.map(({ name, colour, hollow }, index) => (
        <Bar
          key={name}
          name={name}
          dataKey={(row: ChartRow) => row.data[index]?.value}
          stackId={shape === 'paired-bars' ? undefined : 'all'}
          isAnimationActive={false}
          fill={colour}
          fillOpacity={hollow ? 0.18 : 1}
          stroke={hollow ? colour : undefined}
          cursor="pointer"
          onClick={({ payload }) => router.push((payload as ChartRow).data[index]!.href)}
        />
      ))}
    </BarChart>
  );
}
