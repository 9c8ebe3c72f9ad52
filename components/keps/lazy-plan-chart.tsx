'use client';

import dynamic from 'next/dynamic';

export const LazyPlanChart = dynamic(() => import('./plan-chart'), { ssr: false });
