import { makeBadge } from 'badge-maker';
import { availabilityOf } from '@/lib/lifecycle/availability';
import { isSwitchedOn } from '@/lib/lifecycle/feature';
import type { Gate } from '@/lib/lifecycle/model';
import { lastRun } from '@/lib/lifecycle/state';
import { briefStanding, type StandingSource } from '@/lib/text/standing';
import { COLOURS, MUTED } from './lane-image';

function badgeColour(gate: Gate, catalog: StandingSource): string {
  if (!gate.removedIn) return COLOURS[lastRun(gate).stage].solid;
  // Grey would say that a finished feature is gone.
  return isSwitchedOn(availabilityOf(gate, catalog)) ? COLOURS.ga.solid : MUTED;
}

export const badgeSvg = (gate: Gate, catalog: StandingSource): string =>
  makeBadge({
    label: gate.name,
    message: briefStanding(gate, catalog),
    color: badgeColour(gate, catalog),
  });
