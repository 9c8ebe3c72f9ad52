import { lazy, Suspense, useEffect, useRef, useState, startTransition, type ReactNode } from 'react';
import type { StageChartProps } from './stage-chart';

const StageChart = lazy(() => import('./stage-chart'));

const SETTLE_MS = 200;

/** Keeps the chart off the path of a keystroke: it loads after the table, and redraws once the filters rest. */
export function LazyStageChart({ totals, onChoose }: StageChartProps) {
  const latestChoose = useRef(onChoose);
  const [chart, setChart] = useState<ReactNode>(null);

  useEffect(() => {
    latestChoose.current = onChoose;
  });

  useEffect(() => {
    const draw = () => setChart(<StageChart totals={totals} onChoose={(release) => latestChoose.current(release)} />);
    const timer = setTimeout(() => startTransition(draw), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [totals]);

  return (
    <div className="stage-chart">
      <Suspense>{chart}</Suspense>
    </div>
  );
}
