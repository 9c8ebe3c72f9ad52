import dynamic from 'next/dynamic';
import { useEffect, useRef, useState, type MouseEvent } from 'react';
import type { StageTotals } from '@/lib/timeline/view';

const StageChart = dynamic(() => import('./stage-chart'), { ssr: false });

// Recharts takes longer to draw than the rows do, so it waits until the filters rest.
const RESTING_MS = 250;

export function LazyStageChart({ totals, onChoose }: { totals: StageTotals[]; onChoose: (release: string) => void }) {
  const frame = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<StageTotals[]>();

  useEffect(() => {
    // Nor is it loaded where it is out of sight, as it is on a phone until the filters are unfolded.
    const inSight = new IntersectionObserver((entries) => entries.at(-1)!.isIntersecting && setDrawn(totals));
    const resting = setTimeout(() => inSight.observe(frame.current!), RESTING_MS);
    return () => {
      clearTimeout(resting);
      inSight.disconnect();
    };
  }, [totals]);

  // The axis below has a button for each release, for the keyboard.
  function choose({ currentTarget, clientX }: MouseEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const chosen = totals[Math.floor(((clientX - left) / width) * totals.length)];
    if (chosen) onChoose(chosen.release);
  }

  return (
    <div ref={frame} className={drawn === totals ? 'stage-chart' : 'stage-chart stale'} onClick={choose}>
      {drawn && <StageChart totals={drawn} />}
    </div>
  );
}
