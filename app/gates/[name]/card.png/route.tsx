import { ImageResponse } from 'next/og';
import { named, whenStatic } from '@/app/page-request';
import { CARD_SIZE, GateCard } from '@/components/gate/gate-card';
import { requireGate } from '@/lib/queries/requests';
import { withoutBackticks } from '@/lib/text/needs';
import { describeStanding } from '@/lib/text/standing';
import { axisAround } from '@/lib/timeline/view';

// Drawing one holds up the server, so each is drawn once and cached, whatever the query.
export const dynamic = 'force-static';
export const generateStaticParams = () => whenStatic(({ catalog }) => catalog.gates.map(({ name }) => ({ name })));

export const GET = async (_: Request, { params }: { params: Promise<{ name: string }> }) =>
  named((await params).name, (name, { catalog, timeline }) => {
    const gate = requireGate(catalog, name);
    const axis = axisAround(gate, timeline.columns);
    return new ImageResponse(
      <GateCard gate={gate} headline={withoutBackticks(describeStanding(gate, catalog))} axis={axis} />,
      CARD_SIZE,
    );
  });
