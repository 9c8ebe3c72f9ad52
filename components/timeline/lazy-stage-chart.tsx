import { startTransition, useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { STAGES, type Stage } from '@/lib/lifecycle/model';
import type { StageTotals } from '@/lib/timeline/view';
import { BOTTOM_UP, chartColour } from './stage-colours';

const SETTLE_MS = 500;

const heightOf = (totals: StageTotals, stages: readonly Stage[] = STAGES) =>
  stages.reduce((sum, stage) => sum + totals[stage], 0);

/** The same bars as one path for each stage, which the server can draw and a keystroke can afford. */
function StillBars({ totals }: { totals: StageTotals[] }) {
  const tallest = Math.max(1, ...totals.map((column) => heightOf(column)));
  const outline = (stage: Stage, below: Stage[]) =>
    totals
      .map((column, index) => `M${index}.16 ${tallest - heightOf(column, below)}h.68v-${column[stage]}h-.68z`)
      .filter((_, index) => totals[index]![stage] > 0)
      .join('');
  return (
    <svg className="still-bars" viewBox={`0 0 ${totals.length} ${tallest}`} preserveAspectRatio="none" aria-hidden>
      {BOTTOM_UP.map((stage, index) => (
        <path key={stage} d={outline(stage, BOTTOM_UP.slice(0, index))} fill={chartColour(stage)} />
      ))}
    </svg>
  );
}

/** Recharts takes over once the filters rest. */
export function LazyStageChart({
  totals,
  engaged,
  onChoose,
}: {
  totals: StageTotals[];
  engaged: boolean;
  onChoose: (release: string) => void;
}) {
  const figures = JSON.stringify(totals);

  const [drawn, setDrawn] = useState<{ figures: string; chart: ReactNode }>();

  useEffect(() => {
    if (!engaged) return;
    const timer = setTimeout(async () => {
      const { StageChart } = await import('./stage-chart');
      startTransition(() => setDrawn({ figures, chart: <StageChart totals={JSON.parse(figures)} /> }));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [figures, engaged]);

  // The axis below has a button for each release, for the keyboard.
  function choose({ currentTarget, clientX }: MouseEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const chosen = totals[Math.floor(((clientX - left) / width) * totals.length)];
    if (chosen) onChoose(chosen.release);
  }

  return (
    <div className="stage-chart" onClick={choose}>
      {drawn?.figures !== figures && <StillBars totals={totals} />}
      {drawn?.chart}
    </div>
  );
}
