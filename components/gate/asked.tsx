'use client';

import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { choosePlatform, chooseVersion, useMyPlatform, useMyVersion } from '@/components/my-cluster/choices';
import { usePageQuery } from '@/components/ui/page-query';
import { fetchData } from '@/components/ui/site-data';
import type { OnPlatform } from '@/lib/lifecycle/feature-platform';
import { PLATFORMS, type Platform, type PlatformRow } from '@/lib/lifecycle/platform';
import { minorsOn } from '@/lib/lifecycle/platform-version';
import { newestRelease } from '@/lib/lifecycle/releases';
import { queryReader } from '@/lib/search/query';
import type { GateSource } from '@/lib/text/on-platform';

/** The release and the platform that a gate's page answers for. */
interface Asked extends GateSource {
  /** Empty where none is chosen. An address may name one that the catalog lacks. */
  version: string;
  platform: Platform | null;
  /** Null for upstream, and until the platform's facts are here. */
  on: OnPlatform | null;
  /** Why there is no answer for the platform yet. */
  pending: string | null;
  onVersion: (version: string) => void;
  onPlatform: (name: string) => void;
}

const AskedContext = createContext<Asked | null>(null);

export const useAsked = (): Asked => use(AskedContext)!;

/** Few visitors choose a platform, so only they load its facts. Choosing another tries again. */
function usePlatformRows(platform: Platform | null): PlatformRow[] | 'failed' | null {
  const [rows, setRows] = useState<PlatformRow[] | 'failed' | null>(null);
  const wanted = Array.isArray(rows) ? null : platform;
  useEffect(() => {
    if (wanted) fetchData<PlatformRow[]>('platforms').then(setRows, () => setRows('failed'));
  }, [wanted]);
  return rows;
}

/** `gates` begins with the page's own. What the address names comes before what the visitor once chose. */
export function AskedAbout({ gates, releases, children }: GateSource & { children: ReactNode }) {
  const [query, changeQuery] = usePageQuery();
  const [myVersion, myPlatform] = [useMyVersion(), useMyPlatform()];
  const { text } = queryReader(query);
  const named = PLATFORMS.find((one) => one === text('platform').toLowerCase());
  // kubectl's and kubeadm's gates are no platform's to set.
  const platform = gates[0]!.scope === 'kubernetes' ? (named ?? myPlatform) : null;
  const rows = usePlatformRows(platform);
  const on = platform && Array.isArray(rows) ? { platform, rows } : null;
  const newestOffered = on && (minorsOn(on.rows, on.platform).at(-1) ?? newestRelease(releases).version);
  const waiting = rows === 'failed' ? 'The platforms’ facts did not load. Reload the page to try again.' : 'Loading…';
  const choosing = (parameter: string, choose: (value: string) => void) => (value: string) => {
    choose(value);
    if (text(parameter)) changeQuery({ [parameter]: value }, 'replace');
  };
  const asked: Asked = {
    gates,
    releases,
    version: text('release') || myVersion || (newestOffered ?? ''),
    platform,
    on,
    pending: platform && !on ? waiting : null,
    onVersion: choosing('release', chooseVersion),
    onPlatform: choosing('platform', choosePlatform),
  };
  return <AskedContext value={asked}>{children}</AskedContext>;
}
