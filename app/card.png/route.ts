import { LRUCache } from 'lru-cache';
import { ImageResponse } from 'next/og';
import { CARD_SIZE } from '@/components/gate/gate-card';
import { drawingCard } from '@/components/timeline/drawing-card';
import { route } from '@/lib/api/route';
import { svgOf } from '@/lib/formats/drawing';
import { timelinePreview } from '@/lib/queries/timeline-picture';
import { gatesMatching } from '@/lib/queries/search';

// Drawing one holds up the server, and every reader of a posted link asks for the same.
const drawn = new LRUCache<string, ArrayBuffer>({ max: 50 });

export const GET = route(async (call) => {
  const drawing = timelinePreview({ ...call, matches: await gatesMatching(call.query) });
  const key = svgOf(drawing);
  const png =
    drawn.get(key) ?? (await new ImageResponse(drawingCard(drawing, CARD_SIZE.width), CARD_SIZE).arrayBuffer());
  drawn.set(key, png);
  return new Response(png, { headers: { 'Content-Type': 'image/png' } });
});
