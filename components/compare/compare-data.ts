import { pick } from 'es-toolkit';
import { refusedEntries } from '@/components/options/option-rows';
import { requireComparison } from '@/lib/queries/requests';
import type { Difference } from '@/lib/lifecycle/comparison';
import { isVerified } from '@/lib/lifecycle/state';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { describeUnseenFlip } from '@/lib/text/comparison';
import { BASIS_NAMES, describeFate, describeStep } from '@/lib/text/wording';

const rowOf = ({ gate, steps, ...difference }: Difference, downgrade: boolean) => ({
  ...pick(gate, ['name', 'sig']),
  ...pick(difference, ['before', 'after', 'action', 'flips']),
  steps: steps.map((step) => ({
    release: step.release,
    change: describeStep(step, downgrade),
    remark: [
      !downgrade && gate.fate && gate.removedIn === minorOf(step.release) && describeFate(gate.fate),
      step === steps.at(-1) && describeUnseenFlip(difference),
      gate.scope !== 'kubernetes' && !isVerified(step.basis) && `${BASIS_NAMES[step.basis]}.`,
    ]
      .filter(Boolean)
      .join(' '),
  })),
});
export type DifferenceRow = ReturnType<typeof rowOf>;

/** What a comparison's page shows for all SIGs, as plain data for the browser to filter. Throws a `RequestError`. */
export function compareDataOf(catalog: CatalogIndex, range: string) {
  const { from, to, downgrade, differences, actionNotes } = requireComparison(catalog, range, []);
  const known = catalog.releases.flatMap(({ version, observed }) => [
    version,
    ...observed.map((patch) => patch.version),
  ]);
  return {
    from,
    to,
    downgrade,
    differences: differences.map((difference) => rowOf(difference, downgrade)),
    options: refusedEntries(catalog.options, from.version, to.version),
    actionNotes,
    versions: [...new Set([...known, from.version, to.version])].sort(compareVersions).reverse(),
    knownSigs: catalog.sigs,
  };
}
export type CompareData = ReturnType<typeof compareDataOf>;
