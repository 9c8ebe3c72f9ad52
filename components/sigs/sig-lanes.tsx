import { Axis, rowsLong, Shading } from '@/components/lane/axis';
import { Lane } from '@/components/lane/lane';
import { Legend } from '@/components/lane/marks';
import { Status } from '@/components/lane/status';
import { GateLink } from '@/components/ui/links';
import type { Column } from '@/lib/timeline/lanes';
import type { TimelineView } from '@/lib/timeline/view';

/** The timeline's lanes without its controls, drawn whole on the server. */
export function SigLanes({ view: { rows, axis }, columns }: { view: TimelineView; columns: Column[] }) {
  const newest = columns.at(-1)!.version;
  return (
    <>
      <Legend />
      <div className="board one-sig">
        <Shading axis={axis} />
        <table className="lanes">
          <thead>
            <tr>
              <th scope="col" className="name muted small">
                Gate
              </th>
              <th scope="col" className="brief">
                What it does (model-written)
              </th>
              <th scope="col" className="change muted small">
                In {newest}
              </th>
              <th scope="col" className="history">
                <Axis axis={axis} />
              </th>
            </tr>
          </thead>
          <tbody style={{ height: rowsLong(rows.length) }}>
            {rows.map((row, index) => (
              <tr key={row.name} style={{ top: rowsLong(index) }}>
                <th scope="row" className="name">
                  <GateLink name={row.name} />
                </th>
                <td className="brief">{row.brief}</td>
                <td className="change">
                  <Status row={row} release={newest} />
                </td>
                <td className="history lane">
                  <Lane row={row} axis={axis} columns={columns} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
