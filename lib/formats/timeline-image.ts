import { STAGES } from '@/lib/lifecycle/model';
import { firstRelease, lastRun, removalsOf } from '@/lib/lifecycle/state';
import { addMinors } from '@/lib/lifecycle/version';
import { columnLabel } from '@/lib/text/caveats';
import { releaseSpan, STAGE_NAMES } from '@/lib/text/wording';
import { endingAt, statusLines } from '@/lib/timeline/endings';
import { planNote } from '@/lib/timeline/future';
import { cutsOf, spanOn, type Row, type TimelineView } from '@/lib/timeline/view';
import { cutToFit, element, widthOf, type Drawing, type Label } from './drawing';
import { barLabel, INK, MUTED } from './lane-image';
import { drawBar, drawEnding, drawLine, drawLivingOn, drawOverdue, drawPlan } from './timeline-marks';

export interface Picture extends Pick<TimelineView, 'rows' | 'axis' | 'future'> {
  title: string;
  subtitle: string;
  /** The lines under the legend. */
  notes: string[];
  /** The release that the statuses are of. */
  release: string;
  newest: string;
  withPlans: boolean;
}

const [MARGIN, HEAD, ROW, STATUS, LEGEND, NOTE] = [24, 102, 36, 132, 40, 17];
const [NARROWEST, USUAL_COLUMN] = [900, 48];
const RULE = '#e6e9f0';

/** How many rows fit in a picture of this height. */
export const rowsWithin = (height: number, notes: number): number => Math.floor((height - heightOf(0, notes)) / ROW);
const heightOf = (rows: number, notes: number) => HEAD + rows * ROW + LEGEND + notes * NOTE + 12;

const small = (text: string, x: number, y: number, more?: Partial<Label>): Label => ({
  text,
  x,
  y,
  size: 11,
  fill: MUTED,
  ...more,
});

/** Where the lanes lie across the picture. */
interface Scale {
  left: number;
  column: number;
}

function drawAxis(sheet: Drawing, { axis, future, rows, release }: Picture, { left, column }: Scale) {
  const [top, bottom] = [HEAD - 24, HEAD + rows.length * ROW];
  const labelEvery = Math.ceil(30 / column);
  [...axis, ...future].forEach((one, index, all) => {
    const x = left + index * column;
    if (one.supported)
      sheet.shapes.push(element('rect', { x, y: top, width: column, height: bottom - top, fill: '#f4f6fa' }));
    const edge = one === future[0] ? { stroke: INK, 'stroke-dasharray': '3 3' } : { stroke: RULE };
    sheet.shapes.push(element('line', { x1: x, x2: x, y1: top, y2: bottom, ...edge }));
    const style = one.basis === 'plan' ? { italic: true } : { bold: true };
    if ((all.length - 1 - index) % labelEvery === 0)
      sheet.labels.push(small(columnLabel(one), x + column / 2, HEAD - 12, { anchor: 'middle', ...style }));
  });
  sheet.labels.push(
    small('Gate', MARGIN, HEAD - 12, { bold: true }),
    small(`In ${release}`, left - STATUS, HEAD - 12, { bold: true }),
  );
  if (future.length > 0)
    sheet.labels.push(
      small('Plans, not facts', left + (axis.length + future.length / 2) * column, top - 8, {
        anchor: 'middle',
        italic: true,
      }),
    );
  for (let y = HEAD; y <= bottom; y += ROW) drawLine(sheet, { x: MARGIN, y, width: sheet.width - 2 * MARGIN }, RULE);
}

function drawWords(sheet: Drawing, row: Row, y: number, { release, withPlans }: Picture, { left }: Scale) {
  const twoLines = (x: number, first: Omit<Label, 'x' | 'y'>, second?: string | null, style?: Partial<Label>) =>
    sheet.labels.push({ ...first, x, y: second ? y - 7 : y }, ...(second ? [small(second, x, y + 8, style)] : []));
  const [status, detail] = statusLines(row, release);
  const plan = withPlans ? row.plan : null;
  twoLines(MARGIN, { text: row.name, size: 13, fill: INK }, row.brief);
  twoLines(left - STATUS, { text: status, size: 11.5, fill: MUTED }, plan ? planNote(plan) : detail, {
    italic: !!plan,
    size: 10.5,
  });
}

function drawLane(sheet: Drawing, row: Row, y: number, { axis, future, newest }: Picture, { left, column }: Scale) {
  function boxOf(from: string, to: string | null) {
    const span = spanOn([...axis, ...future], from, to ?? newest);
    return span && { x: left + span.start * column + 1.5, y, width: (span.end - span.start + 1) * column - 3 };
  }
  if (!boxOf(firstRelease(row), row.removedIn))
    return void sheet.labels.push(small(releaseSpan(firstRelease(row), lastRun(row).to), left + 6, y));

  for (const run of row.history) {
    const [box, cuts] = [boxOf(run.from, run.to), cutsOf(run, axis, newest)];
    if (!box) continue;
    const room = (box.width - 5 - (cuts.start ? 5 : 0) - (cuts.end ? 5 : 0)) / 6.4;
    const label = room < 1 ? '' : barLabel(run, room);
    const dated = `${label} from ${run.from}`;
    drawBar(sheet, box, run, cuts.start && dated.length <= room ? dated : label, cuts);
  }
  for (const release of removalsOf(row)) {
    const box = boxOf(release, release);
    if (box) drawEnding(sheet, box.x + box.width / 2, y, endingAt(row, release));
  }
  const afterwards = endingAt(row, newest) === 'always-on' && boxOf(addMinors(row.removedIn!, 1), null);
  if (afterwards) drawLivingOn(sheet, afterwards);

  if (!row.plan || future.length === 0) return;
  for (const { stage, release } of row.plan.ahead) {
    const box = boxOf(release, release);
    if (box) drawPlan(sheet, box, box.width < 32 ? '?' : `${STAGE_NAMES[stage]}?`);
  }
  const late = row.plan.missed && boxOf(row.plan.missed.release, null);
  if (late) drawOverdue(sheet, { ...late, y: y + 14 });
}

function drawLegend(sheet: Drawing, y: number, { future }: Picture) {
  let x = MARGIN;
  const next = (width: number, gap = 5) => ({ x: (x += width + gap) - width - gap, y, width });
  const say = (text: string) => sheet.labels.push(small(text, next(widthOf(text, 11) * 0.94, 8).x, y));
  for (const stage of STAGES) {
    const name = STAGE_NAMES[stage];
    drawBar(sheet, next(name.length * 6.4 + 11), { stage, default: stage === 'beta' || stage === 'ga' }, name);
  }
  say('filled: on by default.');
  say('Gate removed:');
  for (const [ending, words] of [
    ['always-on', 'always on'],
    ['dropped', 'dropped or off'],
    ['replaced', 'replaced'],
  ] as const) {
    drawEnding(sheet, next(12, 3).x + 6, y, ending);
    say(words);
  }
  if (future.length === 0) return;
  drawPlan(sheet, next(62, 10), 'planned?');
  drawOverdue(sheet, next(18));
  say('overdue');
}

/** With a `size`, the columns share what the names leave of it. Without, the picture grows to hold them. */
export function drawTimeline(picture: Picture, size?: { width: number; height: number }): Drawing {
  const { title, subtitle, rows, axis, future } = picture;
  const names = Math.max(120, ...rows.flatMap(({ name, brief }) => [widthOf(name, 13), widthOf(brief ?? '', 11)]));
  const left = Math.round(MARGIN + names + 14 + STATUS);
  const columns = axis.length + future.length;
  const width = size?.width ?? Math.max(NARROWEST, left + columns * USUAL_COLUMN + MARGIN);
  const height = size?.height ?? heightOf(Math.max(1, rows.length), picture.notes.length);
  const scale = { left, column: (width - left - MARGIN) / columns };
  const fitted = (text: string, type: number) => cutToFit(text, type, width - 2 * MARGIN);

  const sheet: Drawing = {
    width,
    height,
    title,
    description: [
      `${subtitle}.`,
      ...rows.map((row) => `${row.name}: ${statusLines(row, picture.release).join(', ')}.`),
    ].join(' '),
    shapes: [element('rect', { width, height, fill: '#fff' })],
    labels: [
      { text: fitted(title, 20), x: MARGIN, y: 30, size: 20, fill: INK, bold: true },
      small(fitted(subtitle, 13), MARGIN, 54, { size: 13 }),
    ],
  };
  drawAxis(sheet, picture, scale);
  rows.forEach((row, index) => {
    const y = HEAD + (index + 0.5) * ROW;
    drawWords(sheet, row, y, picture, scale);
    drawLane(sheet, row, y, picture, scale);
  });
  if (rows.length === 0)
    sheet.labels.push(small('No gate matches these filters.', MARGIN, HEAD + ROW / 2, { size: 13 }));

  const foot = height - 12 - picture.notes.length * NOTE;
  drawLegend(sheet, foot - 17, picture);
  picture.notes.forEach((note, index) =>
    sheet.labels.push(small(fitted(note, 11), MARGIN, foot + (index + 0.5) * NOTE)),
  );
  return sheet;
}
