import { factList, Facts } from '@/components/ui/facts';
import { Commas, OutsideLink, SigLink } from '@/components/ui/links';
import { Prose } from '@/components/ui/prose';
import type { Gate } from '@/lib/lifecycle/model';
import { cellAt } from '@/lib/lifecycle/state';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { gatePath, kepIssueUrl, kepUrl } from '@/lib/urls';

const gateList = (names: string[]) =>
  factList(
    names.map((name) => (
      <a key={name} href={gatePath(name)}>
        {name}
      </a>
    )),
  );

export function KepLink({ number, catalog }: { number: number; catalog: CatalogIndex }) {
  const kep = catalog.kep(number);
  return (
    <OutsideLink url={kep ? kepUrl(kep) : kepIssueUrl(number)}>
      KEP-{number}
      {kep && `: ${kep.title}`}
    </OutsideLink>
  );
}

export function GateFacts({ gate, catalog }: { gate: Gate; catalog: CatalogIndex }) {
  const { release, requires, requiresCarriedFrom, carriedFrom } = gate.cells.at(-1)!;
  const namesOf = (keep: (other: Gate) => unknown) => catalog.gates.filter(keep).map(({ name }) => name);
  const carried = requiresCarriedFrom ?? carriedFrom;
  return (
    <Facts
      facts={{
        SIG: (
          <>
            <SigLink sig={gate.sig} />
            <p className="muted small">
              <Prose text={gate.sigReason} />
              {gate.sigBasis === 'catalog' && ' (Catalog row, model-written.)'}
            </p>
          </>
        ),
        'Also involves': gate.involvedSigs.length > 0 && (
          <p>
            <Commas>
              {gate.involvedSigs.map((sig) => (
                <SigLink key={sig} sig={sig} />
              ))}
            </Commas>
          </p>
        ),
        KEP:
          factList(gate.keps.map((number) => <KepLink key={number} number={number} catalog={catalog} />)) ||
          'None known',
        Components: gate.components.join(', ') || 'Not known; nearly every component accepts every gate',
        Aliases: factList(gate.aliases),
        Requires: requires.length > 0 && (
          <>
            {gateList(requires)}
            {carried && <p className="muted small">Carried forward from {carried}.</p>}
          </>
        ),
        'Required by': gateList(namesOf((other) => cellAt(other, release)?.requires.includes(gate.name))),
        'Replaced by': gateList(gate.fate?.successor ? [gate.fate.successor] : []),
        Replaces: gateList(namesOf((other) => other.fate?.successor === gate.name)),
      }}
    />
  );
}
