import { LineButton, type Reveal } from './workbench';
import type { Drawn } from './worker';

export const Places = ({ cause: { places, count }, reveal }: { cause: Drawn<object>; reveal: Reveal }) => (
  <>
    {places.map(({ file, line, note }, index) => (
      <span key={index}>
        <LineButton file={file} line={line} reveal={reveal} />
        {note}{' '}
      </span>
    ))}
    {count > places.length && <span>and {count - places.length} more</span>}
  </>
);
