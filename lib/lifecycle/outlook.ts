import { pick, uniq } from 'es-toolkit';
import type { Forecast, Forecasts } from './forecast';
import type { Catalog, Kep, UpcomingRelease } from './model';
import { isPursued } from './plans';
import { newestRelease } from './releases';
import { concerning } from './sig-notes';
import { minorOf, parseVersion } from './version';

/** What a KEP aims at in the release. */
export interface PlannedStep {
  kep: Pick<Kep, 'number' | 'title' | 'path' | 'sig'>;
  stage: Kep['milestones'][number]['stage'];
  /** Its gates that exist today. */
  gates: string[];
  concerns: string[];
}

export interface ExpectedRemoval extends Forecast {
  gate: string;
  concerns: string[];
}

/** A release that has a date but no observation. Nothing here is a fact about it. */
export interface Outlook extends UpcomingRelease {
  /** Its scheduled date has passed. */
  pastDue: boolean;
  /** The newest release that is known. */
  newest: string;
  plans: PlannedStep[];
  /** Removals that the usual time after a lock puts in this release. */
  expected: ExpectedRemoval[];
  /** Those that it put in an earlier one. */
  overdue: ExpectedRemoval[];
}

/** The dated release that a minor or a full version belongs to, if it is not observed. */
export const findUpcoming = ({ upcoming }: Pick<Catalog, 'upcoming'>, text: string): UpcomingRelease | undefined =>
  upcoming.find(({ version }) => version === minorOf(parseVersion(text) ?? ''));

const STAGE_ORDER = ['removed', 'deprecated', 'ga', 'beta', 'alpha'];

/** For all SIGs. `today` is an ISO date. */
export function outlookOn(
  catalog: Pick<Catalog, 'gates' | 'keps' | 'releases'> & { forecasts: Forecasts },
  release: UpcomingRelease,
  today: string,
): Outlook {
  const alive = catalog.gates.filter(({ removedIn }) => removedIn === null);
  const plans = catalog.keps.filter(isPursued).flatMap((kep) =>
    kep.milestones
      .filter((milestone) => milestone.release === release.version)
      .map(({ stage }): PlannedStep => {
        const gates = alive.filter(({ keps }) => keps.includes(kep.number));
        return {
          kep: pick(kep, ['number', 'title', 'path', 'sig']),
          stage,
          gates: gates.map(({ name }) => name),
          concerns: uniq([kep.sig, ...gates.map(({ sig }) => sig)]),
        };
      }),
  );
  const removals = alive.flatMap(({ name, sig }) => {
    const forecast = catalog.forecasts.forecasts.get(name);
    return forecast?.release === release.version ? { gate: name, concerns: [sig], ...forecast } : [];
  });
  return {
    ...release,
    pastDue: release.date < today,
    newest: newestRelease(catalog.releases).version,
    plans: plans.sort((a, b) => STAGE_ORDER.indexOf(a.stage) - STAGE_ORDER.indexOf(b.stage)),
    expected: removals.filter(({ overdueSince }) => !overdueSince),
    overdue: removals.filter(({ overdueSince }) => overdueSince),
  };
}

export const outlookFor = (outlook: Outlook, sigs: string[]): Outlook => ({
  ...outlook,
  plans: concerning(outlook.plans, sigs),
  expected: concerning(outlook.expected, sigs),
  overdue: concerning(outlook.overdue, sigs),
});
