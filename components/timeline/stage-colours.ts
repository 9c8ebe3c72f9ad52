import type { Stage } from '@/lib/lifecycle/model';

export const BOTTOM_UP: Stage[] = ['deprecated', 'ga', 'beta', 'alpha'];

/** Alpha's own colour is dark enough to carry white text, and too dark for a large area. */
export const chartColour = (stage: Stage): string => `var(--${stage === 'alpha' ? 'alpha-chart' : stage})`;
