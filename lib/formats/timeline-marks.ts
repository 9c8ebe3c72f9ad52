import type { State } from '@/lib/lifecycle/model';
import type { Ending } from '@/lib/timeline/endings';
import { element, type Drawing } from './drawing';
import { barColours, COLOURS, INK, MUTED } from './lane-image';

// The marks of components/lane/lane.css, for a picture. Each `y` is the middle of its line.
type Sheet = Pick<Drawing, 'shapes' | 'labels'>;

interface Box {
  x: number;
  y: number;
  width: number;
}

const HALF = 10;
const TOOTH = 5;

export function drawBar(
  sheet: Sheet,
  { x, y, width }: Box,
  state: Pick<State, 'stage' | 'default'>,
  text: string,
  cuts = { start: false, end: false },
) {
  const { fill, stroke, text: ink } = barColours(state);
  if (cuts.start || cuts.end) {
    const edge = (at: number, bite: number) =>
      [0, 1, 2, 3, 4].map((step) => `${Math.round(at + (step % 2 ? 0 : bite))},${y - HALF + (step * HALF) / 2}`);
    const points = [...edge(x, cuts.start ? TOOTH : 0), ...edge(x + width, cuts.end ? -TOOTH : 0).reverse()];
    sheet.shapes.push(element('polygon', { points: points.join(' '), fill, stroke }));
  } else sheet.shapes.push(element('rect', { x, y: y - HALF, width, height: 2 * HALF, rx: 4, fill, stroke }));
  sheet.labels.push({ text, x: x + (cuts.start ? 9 : 4), y, size: 11, fill: ink, bold: true });
}

export function drawPlan(sheet: Sheet, { x, y, width }: Box, text: string) {
  sheet.shapes.push(
    element('rect', {
      x,
      y: y - HALF,
      width,
      height: 2 * HALF,
      rx: HALF,
      fill: 'none',
      stroke: MUTED,
      'stroke-dasharray': '3 2',
    }),
  );
  sheet.labels.push({ text, x: x + width / 2, y, size: 10.5, fill: MUTED, anchor: 'middle', italic: true });
}

export const drawLine = (sheet: Sheet, { x, y, width }: Box, stroke: string, style = {}) =>
  void sheet.shapes.push(element('line', { x1: x, x2: x + width, y1: y, y2: y, stroke, ...style }));

export const drawOverdue = (sheet: Sheet, box: Box) =>
  drawLine(sheet, box, INK, { 'stroke-width': 2, 'stroke-dasharray': '2 2' });
export const drawLivingOn = (sheet: Sheet, box: Box) => drawLine(sheet, box, '#acd0bf', { 'stroke-width': 2 });

const CROSS = 'M-4-4l8 8m0-8l-8 8';
const ENDING_STROKES: Record<Ending | 'unknown', [path: string, colour: string]> = {
  'always-on': ['M-5 0l3.5 3.5l7-7.5', COLOURS.ga.solid],
  dropped: [CROSS, '#b3261e'],
  'always-off': [CROSS, MUTED],
  replaced: ['M-5 0h10m-4-4l4 4l-4 4', MUTED],
  unknown: ['M-5 0h10', MUTED],
};

export function drawEnding(sheet: Sheet, x: number, y: number, ending: Ending | null) {
  const [d, stroke] = ENDING_STROKES[ending ?? 'unknown'];
  sheet.shapes.push(
    element('path', { d, stroke, fill: 'none', 'stroke-width': 2, transform: `translate(${Math.round(x)} ${y})` }),
  );
}
