import type { Basis, State } from '@/lib/lifecycle/model';
import { isVerified } from '@/lib/lifecycle/state';
import { BASIS_NAMES, briefState, onOff } from '@/lib/text/wording';
import type { Ending } from '@/lib/timeline/endings';

export const stateClasses = (state: State): string =>
  `${state.stage} ${state.default === null ? 'unknown' : onOff(state.default)}${state.locked ? ' locked' : ''}`;

export const StateMark = ({ state, absent = 'Not present' }: { state: State | null; absent?: string }) =>
  state ? (
    <span className={`mark ${stateClasses(state)}`}>{briefState(state)}</span>
  ) : (
    <span className="mark absent">{absent}</span>
  );

export const BasisMark = ({ basis }: { basis: Basis }) => (
  <span className={isVerified(basis) ? 'muted small' : 'tag unsure'}>{BASIS_NAMES[basis]}</span>
);

/** Where a gate goes. Its shape says what became of the feature, and is a dash where no source does. */
export const EndingMark = ({ ending }: { ending: Ending | null }) => <span className={`removal ${ending ?? ''}`} />;

export const Legend = () => (
  <p className="legend row">
    <span>
      <span className="mark alpha">Alpha</span>
      <span className="mark beta on">Beta</span>
      <span className="mark ga on">GA</span>
      <span className="mark deprecated">Deprecated</span>
    </span>
    <span>filled: on by default</span>
    <span>
      <span className="lock" /> locked
    </span>
    <span>
      <span className="swatch supported" /> supported
    </span>
    <span>
      gate removed: <EndingMark ending="always-on" /> always on <EndingMark ending="dropped" /> dropped or off{' '}
      <EndingMark ending="replaced" /> replaced
    </span>
    <span>
      <span className="swatch unverified" /> * provisional: not confirmed as released; † documented, not verified
    </span>
  </p>
);
