import { forecastRemovals, type BackTest } from '@/lib/lifecycle/forecast';
import type { Basis, Catalog, Gate, Release } from '@/lib/lifecycle/model';
import { isVerified } from '@/lib/lifecycle/state';

type Facts = Pick<Gate, 'name' | 'scope' | 'history' | 'removedIn'>;
type Exceptions = Pick<Gate, 'aliases' | 'patchDifferences' | 'componentDifferences' | 'possibleBackports' | 'fate'>;

/** What most gates lack is left out, to keep the rules small. */
export interface GateRule extends Facts, Partial<Exceptions> {
  /** By minor. */
  requires?: Record<string, string[]>;
  /** By minor, where the gate's state is unverified and its basis is not the release's. */
  basis?: Record<string, Basis>;
  /** The estimated first release without a locked gate. */
  forecast?: string;
}

/** All that the check knows about Kubernetes, as plain JSON. */
export interface CheckRules {
  releases: Release[];
  gates: GateRule[];
  backTest: BackTest;
}

const withoutEmpty = <T extends object>(fields: T): Partial<T> =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value && Object.keys(value).length > 0),
  ) as Partial<T>;

export function rulesOf({ gates, releases }: Pick<Catalog, 'gates' | 'releases'>): CheckRules {
  const { forecasts, backTest } = forecastRemovals(gates, releases);
  const releaseBasis = new Map(releases.map(({ version, basis }) => [version, basis]));

  const ruleOf = ({ name, scope, history, removedIn, cells, ...gate }: Gate): GateRule => ({
    name,
    scope,
    history,
    removedIn,
    ...withoutEmpty({
      aliases: gate.aliases.filter((alias) => /^\w+$/.test(alias)),
      patchDifferences: gate.patchDifferences,
      componentDifferences: gate.componentDifferences,
      possibleBackports: gate.possibleBackports,
      fate: gate.fate,
      forecast: forecasts.get(name)?.release,
      requires: Object.fromEntries(
        cells.filter(({ requires }) => requires.length > 0).map(({ release, requires }) => [release, requires]),
      ),
      basis: Object.fromEntries(
        cells
          .filter(({ release, basis }) => !isVerified(basis) && basis !== releaseBasis.get(release))
          .map(({ release, basis }) => [release, basis]),
      ),
    }),
  });

  return { releases, gates: gates.map(ruleOf), backTest };
}
