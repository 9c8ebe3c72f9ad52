import { ImageResponse } from 'next/og';
import { CARD_SIZE, GateCard } from '@/components/gate/gate-card';
import { requireGate } from '@/lib/api/requests';
import { route } from '@/lib/api/route';
import { axisAround } from '@/lib/lifecycle/timeline/view';

export const GET = route<{ name: string }>(({ library, timeline, params }) => {
  const gate = requireGate(library, params.name);
  return new ImageResponse(<GateCard gate={gate} axis={axisAround(gate, timeline.columns)} />, CARD_SIZE);
});
