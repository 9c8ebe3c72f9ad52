import { BasisMark, StateMark } from '@/components/lane/marks';
import { NoteCard } from '@/components/notes/note-card';
import { CopyButton } from '@/components/ui/copy-button';
import { Day } from '@/components/ui/day';
import { Link } from '@/components/ui/link';
import type { HistoryEntry } from '@/lib/lifecycle/gate-history';
import type { Gate, Note } from '@/lib/lifecycle/model';
import { wordsFirst } from '@/lib/lifecycle/notes';
import { isVerified, settingName } from '@/lib/lifecycle/state';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { counted, describeState, describeStep, releaseSpan } from '@/lib/text/wording';
import { gatePath, releaseAnchor, releasePath, withQuery } from '@/lib/urls';

interface EntryProps {
  entry: HistoryEntry;
  gate: Gate;
  catalog: CatalogIndex;
  /** Whether the sources hold any notes for this release. */
  hasNotes: boolean;
}

/** What sets this release apart, beyond its step. */
function Remarks({ entry: { cell, patchSteps, components, errata, possibleBackport }, gate }: EntryProps) {
  return (
    <>
      {patchSteps.map((step) => (
        <p key={step.release} className="row small">
          <span className="tag">Patches differ</span>
          <StateMark state={step.before} /> in {step.since}, <StateMark state={step.after} /> by {step.release}
        </p>
      ))}
      {components.map(({ component, state }) => (
        <p key={component} className="row small">
          <span className="tag">{component} differs</span> <StateMark state={state} absent="Refuses the name" />
        </p>
      ))}
      {cell?.carriedFrom && (
        <p className="muted small">
          Carried forward from {cell.carriedFrom}: this release’s feature list cannot show the gate.
        </p>
      )}
      {possibleBackport && (
        <p className="muted small">
          The official page has the gate here. No observed patch does, but a later one may have had it backported.
        </p>
      )}
      {errata.map(({ from, to, kind, documented }) => (
        <p key={from} className="muted small">
          For {releaseSpan(from, to)} the official page{' '}
          {kind === 'lock' && !documented?.locked ? 'omits the lock' : `says “${describeState(documented)}”`}.{' '}
          <Link href={withQuery('/errata', { gate: gate.name })}>See the erratum</Link>.
        </p>
      ))}
    </>
  );
}

export function HistoryItem(props: EntryProps) {
  const { entry, gate, catalog, hasNotes } = props;
  const { release, cell, basis, step, made, prominent, mentions, retold } = entry;

  const isFirstRecord = !gate.startKnown && cell === gate.cells[0];
  const card = (note: Note) => (
    <NoteCard
      key={note.id}
      note={note}
      articles={catalog.articles}
      gate={gate.name}
      names={[settingName(gate), ...gate.aliases]}
      made={made.includes(note)}
      retold={retold[note.id]}
    />
  );

  return (
    <li id={releaseAnchor(release.version)} className={step ? 'history-entry eventful' : 'history-entry'}>
      <header>
        <h3>
          <Link href={releasePath(release.version)}>{release.version}</Link>
        </h3>
        <Day date={release.date} />
      </header>
      <div className="stack">
        <p className="row">
          {step && <strong>{describeStep(step)}</strong>}
          {isFirstRecord && <strong>Already there when the observations begin</strong>}
          {(cell || !step) && <StateMark state={cell} />}
          <BasisMark basis={basis} />
          {step?.before && isVerified(basis) && !isVerified(step.basis) && (
            <span className="muted small">(the release before it is not)</span>
          )}
          <span className="push">
            <CopyButton
              quiet
              label="Copy link"
              name={`Copy link to ${release.version}`}
              link={gatePath(gate.name, release.version)}
            />
          </span>
        </p>
        <Remarks {...props} />
        {made.map(card)}
        {step && made.length === 0 && (
          <p className="muted small">
            {hasNotes
              ? `No release note of ${release.version} was found that announces this step.`
              : `The sources hold no release notes for ${release.version}.`}
          </p>
        )}
        {prominent.map(card)}
        {mentions.length > 0 && (
          <details open={!step}>
            <summary>{counted(mentions.length, step ? 'other mention' : 'mention')}</summary>
            <div className="stack note-list">{wordsFirst(mentions).map(card)}</div>
          </details>
        )}
      </div>
    </li>
  );
}
