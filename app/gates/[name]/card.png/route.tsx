import { ImageResponse } from 'next/og';
import { CARD_SIZE, GateCard } from '@/components/gate/gate-card';
import { requireGate } from '@/lib/api/requests';
import { route } from '@/lib/api/route';
import { describeStanding } from '@/lib/text/standing';
import { axisAround } from '@/lib/timeline/view';

export const GET = route<{ name: string }>(({ catalog, timeline, params }) => {
  const gate = requireGate(catalog, params.name);
  return new ImageResponse(
    <GateCard gate={gate} headline={describeStanding(gate, catalog)} axis={axisAround(gate, timeline.columns)} />,
    CARD_SIZE,
  );
});
