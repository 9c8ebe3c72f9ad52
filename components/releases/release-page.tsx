import { findUpcoming, outlookFor, outlookOn } from '@/lib/lifecycle/outlook';
import { ownedBy } from '@/lib/lifecycle/sig-notes';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { describeOutlook } from '@/lib/text/outlook';
import { describeReport } from '@/lib/text/release';
import { OutlookView } from './outlook-view';
import { releaseDataOf } from './release-data';
import { ReleaseView } from './release-view';

/** The page for a version: its changes, or the outlook where it is dated but not observed. Throws a `RequestError`. */
export function releasePage(catalog: CatalogIndex, written: string, today: string) {
  const upcoming = findUpcoming(catalog, written);
  if (upcoming) {
    const outlook = outlookOn(catalog, upcoming, today);
    return {
      version: upcoming.version,
      describe: (sigs: string[]) => describeOutlook(outlookFor(outlook, sigs)),
      view: <OutlookView all={outlook} knownSigs={catalog.sigs} />,
    };
  }
  const data = releaseDataOf(catalog, written, today);
  return {
    version: data.target.version,
    describe: (sigs: string[]) =>
      describeReport({
        target: data.target,
        steps: ownedBy(data.steps, sigs),
        patchSteps: ownedBy(data.patchSteps, sigs),
      }),
    view: <ReleaseView {...data} />,
  };
}
