'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { Link } from '@/components/ui/link';
import { PageHeader } from '@/components/ui/section';
import { queryOf } from '@/lib/search/query';
import { chosenComparison } from './chosen-comparison';

/** Stands in for the server's redirect on a static site. */
export function GoToComparison({ newestTwo }: { newestTwo: string[] }) {
  const router = useRouter();
  useEffect(
    () => router.replace(chosenComparison(queryOf(new URLSearchParams(location.search)), newestTwo)),
    [router, newestTwo],
  );
  return (
    <div className="page">
      <PageHeader
        title="Compare"
        lead={<Link href={chosenComparison({}, newestTwo)}>Kubernetes {newestTwo.join(' to ')}</Link>}
      />
    </div>
  );
}
