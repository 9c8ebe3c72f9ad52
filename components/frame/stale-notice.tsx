'use client';

import { useSyncExternalStore } from 'react';
import { isoDate } from '@/lib/lifecycle/releases';
import { describeStaleness, type Freshness } from '@/lib/text/data-date';

const never = () => () => {};

/** By the reader's clock: a site that has stopped being written cannot say so itself. */
export function StaleNotice(data: Freshness) {
  const staleness = useSyncExternalStore(
    never,
    () => describeStaleness(data, isoDate(new Date())),
    () => null,
  );
  return staleness && <p className="notice stale-notice">{staleness}</p>;
}
