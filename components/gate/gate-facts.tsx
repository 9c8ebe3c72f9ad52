import { breakable } from '@/components/ui/breakable';
import { factList, Facts } from '@/components/ui/facts';
import { Link } from '@/components/ui/link';
import { Commas, KepLink, SigLink } from '@/components/ui/links';
import { Prose } from '@/components/ui/prose';
import type { Gate } from '@/lib/lifecycle/model';
import { cellAt } from '@/lib/lifecycle/state';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { gatePath } from '@/lib/urls';

const gateList = (names: string[]) =>
  factList(
    names.map((name) => (
      <Link key={name} href={gatePath(name)}>
        {breakable(name)}
      </Link>
    )),
  );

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
          factList(gate.keps.map((number) => <KepLink key={number} number={number} keps={catalog.keps} />)) ||
          'None known',
        Components: gate.components.join(', ') || 'Not known; nearly every component accepts every gate',
        Aliases: factList(gate.aliases.map((alias) => breakable(alias))),
        Requires: requires.length > 0 && (
          <>
            {gateList(requires)}
            {carried && <p className="muted small">Carried forward from {carried}.</p>}
          </>
        ),
        'Required by': gateList(namesOf((other) => cellAt(other, release)?.requires.includes(gate.name))),
        [gate.fate?.kind === 'merged' ? 'Merged into' : 'Renamed to']: gateList(
          gate.fate?.successor ? [gate.fate.successor] : [],
        ),
        'Took over from': gateList(namesOf((other) => other.fate?.successor === gate.name)),
      }}
    />
  );
}
