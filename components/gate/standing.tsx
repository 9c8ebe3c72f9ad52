import { GateOutlook } from '@/components/keps/gate-outlook';
import { breakable } from '@/components/ui/breakable';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Prose } from '@/components/ui/prose';
import type { Gate } from '@/lib/lifecycle/model';
import { basisIn } from '@/lib/lifecycle/releases';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { describeDoubt } from '@/lib/text/caveats';
import { describeForecast } from '@/lib/text/forecast';
import { describePageClaims } from '@/lib/text/page-claims';
import { describeStanding } from '@/lib/text/standing';
import { BASIS_NAMES } from '@/lib/text/wording';
import { JapaneseSummary } from './japanese-summary';
import { MyVersion } from './my-version';

const SCOPE_NAMES = {
  kubernetes: null,
  kubeadm: 'One of kubeadm’s own gates',
  kubectl: 'An environment variable of kubectl',
};

/** In characters. */
const HEADING_ON_A_PHONE = 24;

/** The head of a gate's page: when the feature works, what it does, and how sure that is. */
export function Standing({ gate, catalog }: { gate: Gate; catalog: CatalogIndex }) {
  const release = gate.removedIn ?? gate.cells.at(-1)!.release;
  const basis = basisIn(gate, release, catalog.releases);
  const forecast = catalog.forecasts.forecasts.get(gate.name);
  const { goneIn, arrivesIn, alwaysIn, since } = gate.feature ?? {};
  // A date in the headline that the gate's own history does not show needs its reason.
  const isDatedApart = [goneIn, arrivesIn, alwaysIn].some(Boolean) || (since && since !== gate.cells[0]!.release);
  const reason = [isDatedApart && gate.feature?.reason, gate.fate?.reason].filter(Boolean).join(' ');
  const claims = describePageClaims(gate, catalog.errata);
  return (
    <header className="stack">
      <div className="row">
        <h1>{breakable(gate.name, HEADING_ON_A_PHONE)}</h1>
        {SCOPE_NAMES[gate.scope] && <span className="tag">{SCOPE_NAMES[gate.scope]}</span>}
      </div>
      <p className="lead">
        <Prose text={describeStanding(gate, catalog)} />
      </p>
      {gate.doubts.map((doubt) => (
        <Notice key={doubt.release}>
          <Prose text={describeDoubt(doubt)} />
        </Notice>
      ))}
      <p className="prose">
        {gate.summary ? (
          <Prose text={gate.summary} />
        ) : (
          <span className="muted">No summary has been written for this gate yet.</span>
        )}{' '}
        {reason && <Prose text={reason} />}
      </p>
      <JapaneseSummary gate={gate.name} />
      {gate.description && (
        <blockquote className="note stack prose">
          <p className="note-text">
            <Prose text={gate.description} />
          </p>
          <p className="note-facts">Official description, from kubernetes/website, CC BY 4.0</p>
        </blockquote>
      )}
      <MyVersion />
      <GateOutlook gate={gate.name} catalog={catalog} />
      {forecast && (
        <p className="prose muted">
          <span className="tag unsure">Estimate</span> {describeForecast(forecast)}{' '}
          <Link href="/insights#going-away">How good such estimates are</Link>.
        </p>
      )}
      {claims && <p className="prose muted">{claims}</p>}
      {(basis === 'docs' || basis === 'notes') && (
        <p>
          <span className="tag unsure">{`${gate.removedIn ? 'Its removal' : 'Its state'} in ${release}: ${BASIS_NAMES[basis].toLowerCase()}`}</span>
        </p>
      )}
    </header>
  );
}
