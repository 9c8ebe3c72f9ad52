import { escape } from 'es-toolkit';
import { terminalText } from './terminal';

export interface Label {
  text: string;
  x: number;
  /** The middle of its line. */
  y: number;
  size: number;
  fill: string;
  anchor?: 'middle';
  bold?: boolean;
  italic?: boolean;
}

/** A picture whose words are kept apart from its shapes, since a PNG's renderer must set them itself. */
export interface Drawing {
  width: number;
  height: number;
  title: string;
  description: string;
  /** SVG elements. */
  shapes: string[];
  labels: Label[];
}

type Attributes = Record<string, string | number | false | undefined>;

const xml = (value: string | number) =>
  typeof value === 'number' ? String(+value.toFixed(1)) : escape(terminalText(value));

export function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === false || value === undefined ? '' : ` ${key}="${xml(value)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

/** The reader's font is not known, so this errs on the wide side. */
export const widthOf = (text: string, size: number): number =>
  size *
  [...text].reduce((ems, character) => ems + (character > '\u2e7f' ? 1 : /[ .,:;il1]/.test(character) ? 0.36 : 0.6), 0);

export function cutToFit(text: string, size: number, room: number): string {
  if (widthOf(text, size) <= room) return text;
  let kept = '';
  for (const character of text) {
    if (widthOf(`${kept}${character}…`, size) > room) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

const textOf = ({ text, x, y, size, fill, anchor, bold, italic }: Label) =>
  element(
    'text',
    // Slide programs ignore `dominant-baseline`.
    {
      x,
      y: y + size * 0.35,
      fill,
      'font-size': size,
      'text-anchor': anchor,
      'font-weight': bold && 600,
      'font-style': italic && 'italic',
    },
    xml(text),
  );

export const svgOf = ({ width, height, title, description, shapes, labels }: Drawing): string =>
  element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: 'img',
      'font-family': 'Inter,Helvetica,Arial,sans-serif',
    },
    [element('title', {}, xml(title)), element('desc', {}, xml(description)), ...shapes, ...labels.map(textOf)].join(
      '\n',
    ),
  );
