import { svgOf, type Drawing, type Label } from '@/lib/formats/drawing';

// The renderer would fetch a font for any other character.
const BEYOND_ITS_FONT = /[^\x20-\x7e·–“”’…†]+/g;

/** A drawing for `next/og`, which draws an SVG's shapes but not its text. */
export function drawingCard(drawing: Drawing, width: number) {
  const scale = width / drawing.width;
  const height = drawing.height * scale;
  const shapes = svgOf({ ...drawing, title: '', description: '', labels: [] });
  const styleOf = ({ x, y, size, fill, anchor }: Label) =>
    ({
      position: 'absolute',
      display: 'flex',
      alignItems: 'center',
      justifyContent: anchor ? 'center' : 'flex-start',
      left: x * scale - (anchor ? width / 2 : 0),
      top: (y - size) * scale,
      width,
      height: 2 * size * scale,
      fontSize: size * scale,
      color: fill,
    }) as const;
  return (
    <div style={{ display: 'flex', width, height }}>
      {/* eslint-disable-next-line @next/next/no-img-element -- this is no page */}
      <img alt="" width={width} height={height} src={`data:image/svg+xml;base64,${btoa(shapes)}`} />
      {drawing.labels.map((label, index) => (
        <div key={index} style={styleOf(label)}>
          {label.text.replace(BEYOND_ITS_FONT, '…')}
        </div>
      ))}
    </div>
  );
}
