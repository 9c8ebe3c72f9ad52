import { statusLines } from '@/lib/timeline/endings';
import type { Row } from '@/lib/timeline/view';

export function Status({ row, release }: { row: Row; release: string }) {
  const [status, detail] = statusLines(row, release);
  return (
    <>
      {status}
      {detail && <small> {detail}</small>}
    </>
  );
}
