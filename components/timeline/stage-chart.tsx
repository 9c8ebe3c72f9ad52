import { memo } from 'react';
import { Bar, BarChart, Tooltip, XAxis, YAxis } from 'recharts';
import { STAGE_NAMES } from '@/lib/text/wording';
import type { StageTotals } from '@/lib/timeline/view';
import { BOTTOM_UP, chartColour } from './stage-colours';

const Tip = ({ totals }: { totals: StageTotals | undefined }) =>
  totals && (
    <div className="chart-tip">
      <strong>Gates in {totals.release}</strong>
      {BOTTOM_UP.toReversed().map((stage) => (
        <div key={stage} className="row">
          {STAGE_NAMES[stage]} <span className="count push">{totals[stage]}</span>
        </div>
      ))}
    </div>
  );

/** It has no margins or axes of its own, so that its bands are the table's columns. */
export default memo(function StageChart({ totals }: { totals: StageTotals[] }) {
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      data={totals}
      margin={{ top: 6, right: 0, bottom: 0, left: 0 }}
      barCategoryGap="16%"
      aria-label="Gates in each stage, by release"
    >
      <XAxis dataKey="release" hide />
      <YAxis hide domain={[0, 'dataMax']} />
      <Tooltip
        isAnimationActive={false}
        wrapperStyle={{ zIndex: 5 }}
        cursor={{ fill: 'var(--ink)', opacity: 0.06 }}
        content={({ label }) => <Tip totals={totals.find(({ release }) => release === label)} />}
      />
      {BOTTOM_UP.map((stage) => (
        <Bar
          key={stage}
          dataKey={stage}
          stackId="stages"
          isAnimationActive={false}
          fill={chartColour(stage)}
          stroke="var(--page)"
        />
      ))}
    </BarChart>
  );
});
