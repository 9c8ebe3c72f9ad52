import { Prose } from '@/components/ui/prose';
import type { Gate } from '@/lib/lifecycle/model';
import { basisIn } from '@/lib/lifecycle/releases';
import { isVerified } from '@/lib/lifecycle/state';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { describeBackTest } from '@/lib/text/forecast';
import { describeStanding } from '@/lib/text/standing';
import { BASIS_NAMES } from '@/lib/text/wording';

const SCOPE_NAMES = {
  kubernetes: null,
  kubeadm: 'One of kubeadm’s own gates',
  kubectl: 'An environment variable of kubectl',
};

/** The head of a gate's page: where it stands, how sure that is, and what it does. */
export function Standing({ gate, catalog }: { gate: Gate; catalog: CatalogIndex }) {
  const release = gate.removedIn ?? gate.cells.at(-1)!.release;
  const basis = basisIn(gate, release, catalog.releases);
  const forecast = catalog.forecasts.forecasts.get(gate.name);
  return (
    <header className="stack">
      <h1>{gate.name}</h1>
      <p className="lead">{describeStanding(gate, catalog)}</p>
      {(!isVerified(basis) || SCOPE_NAMES[gate.scope]) && (
        <p className="row">
          {SCOPE_NAMES[gate.scope] && <span className="tag">{SCOPE_NAMES[gate.scope]}</span>}
          {!isVerified(basis) && (
            <span className="tag unsure">{`${gate.removedIn ? 'Its removal' : 'Its state'} in ${release}: ${BASIS_NAMES[basis].toLowerCase()}`}</span>
          )}
        </p>
      )}
      {gate.fate?.reason && (
        <p className="prose">
          <Prose text={gate.fate.reason} /> <span className="tag">Model-written</span>
        </p>
      )}
      {forecast && (
        <p className="prose">
          <span className="tag unsure">Estimate</span> Likely to be removed in <strong>{forecast.release}</strong>,
          having been locked in {forecast.lockedSince}.{' '}
          <span className="muted">
            {describeBackTest(catalog.forecasts.backTest)} <a href="/insights#going-away">What else is going away</a>.
          </span>
        </p>
      )}
      <p className="prose">
        {gate.summary ? (
          <>
            <Prose text={gate.summary} /> <span className="tag">Model-written summary</span>
          </>
        ) : (
          <span className="muted">No summary has been written for this gate yet.</span>
        )}
      </p>
      {gate.description && (
        <blockquote className="note stack prose">
          <p className="note-text">
            <Prose text={gate.description} />
          </p>
          <p className="note-facts">Official description, from kubernetes/website, CC BY 4.0</p>
        </blockquote>
      )}
    </header>
  );
}
