import { range } from 'es-toolkit';
import { CartesianGrid, Line, LineChart, ReferenceDot, XAxis, YAxis } from 'recharts';
import { chartColour } from '@/components/timeline/stage-colours';
import { STAGE_NAMES } from '@/lib/text/wording';
import type { PlanChartModel } from './plan-chart-model';

const TICK = { fill: 'var(--muted)', fontSize: 12 };
const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'short', year: 'numeric', timeZone: 'UTC' });
// The dashes tell the stages apart in grey scale.
const DASHES = { alpha: '2 4', beta: '7 4', ga: '14 4' };

function halfYears([from, to]: [number, number]): number[] {
  const years = range(new Date(from).getUTCFullYear(), new Date(to).getUTCFullYear() + 1);
  const months = to - from > 500 * 86_400_000 ? [0, 6] : range(0, 12, 2);
  return years
    .flatMap((year) => months.map((month) => Date.UTC(year, month)))
    .filter((time) => time >= from && time <= to);
}

export default function PlanChart({ stages, releases, times, minors }: PlanChartModel) {
  const line = { dataKey: 'minor', type: 'stepAfter', isAnimationActive: false, activeDot: false } as const;
  return (
    <LineChart
      responsive
      width="100%"
      height="100%"
      margin={{ top: 12, right: 28, bottom: 0, left: 0 }}
      accessibilityLayer={false}
      role="img"
      aria-label="The release planned for each stage at each date. The tables below have the same facts."
    >
      <CartesianGrid vertical={false} stroke="var(--faint-line)" />
      <XAxis
        type="number"
        dataKey="time"
        domain={times}
        allowDataOverflow
        ticks={halfYears(times)}
        tickFormatter={(time: number) => MONTH.format(time)}
        minTickGap={24}
        tick={TICK}
        stroke="var(--line)"
      />
      <YAxis
        type="number"
        domain={minors}
        allowDataOverflow
        ticks={range(minors[0], minors[1] + 1)}
        tickFormatter={(minor: number) => `1.${minor}`}
        width={42}
        tick={TICK}
        tickLine={false}
        axisLine={false}
      />
      <Line {...line} data={releases} dot={false} stroke="var(--line)" strokeWidth={2} />
      {stages.map(({ stage, plan }) => (
        <Line
          key={stage}
          {...line}
          data={plan}
          stroke={chartColour(stage)}
          strokeWidth={2}
          strokeDasharray={DASHES[stage]}
          dot={false}
        />
      ))}
      {stages.map(({ stage, plan, happened }) => {
        const { time, minor } = happened ?? plan.findLast((point) => point.minor !== null)!;
        return (
          <ReferenceDot
            key={stage}
            x={time}
            y={minor!}
            r={happened ? 7 : 4}
            fill={happened ? chartColour(stage) : 'var(--page)'}
            stroke={chartColour(stage)}
            strokeWidth={2}
            label={{
              value: happened ? STAGE_NAMES[stage] : `${STAGE_NAMES[stage]}?`,
              position: 'top',
              fill: 'var(--ink)',
              fontSize: 12,
              fontStyle: happened ? 'normal' : 'italic',
            }}
          />
        );
      })}
    </LineChart>
  );
}
