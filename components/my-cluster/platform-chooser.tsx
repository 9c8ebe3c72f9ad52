'use client';

import { Select } from '@/components/ui/select';
import { PLATFORM_NAMES, PLATFORMS } from '@/lib/lifecycle/platform';
import { choosePlatform, useMyPlatform } from './choices';

export function PlatformChooser() {
  const platform = useMyPlatform();
  return (
    <Select
      label="The platform that you run"
      active={platform !== null}
      value={platform ?? ''}
      options={[['', 'on upstream Kubernetes'], ...PLATFORMS.map((one) => [one, `on ${PLATFORM_NAMES[one]}`] as const)]}
      onChange={(event) => choosePlatform(event.target.value)}
    />
  );
}
