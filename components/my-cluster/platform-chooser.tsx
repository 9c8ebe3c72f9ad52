'use client';

import { Select } from '@/components/ui/select';
import { PLATFORM_NAMES, PLATFORMS, type Platform } from '@/lib/lifecycle/platform';

export function PlatformChooser({
  platform,
  onChoose,
}: {
  platform: Platform | null;
  onChoose: (name: string) => void;
}) {
  return (
    <Select
      label="The platform that you run"
      active={platform !== null}
      value={platform ?? ''}
      options={[['', 'on upstream Kubernetes'], ...PLATFORMS.map((one) => [one, `on ${PLATFORM_NAMES[one]}`] as const)]}
      onChange={(event) => onChoose(event.target.value)}
    />
  );
}
