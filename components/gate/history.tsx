import { sumBy } from 'es-toolkit';
import { NoteCard } from '@/components/notes/note-card';
import { foldQuiet, historyEntries, type HistoryEntry } from '@/lib/lifecycle/gate-history';
import type { Gate } from '@/lib/lifecycle/model';
import { resolveTarget } from '@/lib/lifecycle/releases';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { counted, releaseSpan } from '@/lib/text/wording';
import { HistoryItem } from './history-item';

function describeQuiet(entries: HistoryEntry[]): string {
  const mentions = sumBy(entries, (entry) => entry.mentions.length);
  const span = releaseSpan(entries.at(-1)!.release.version, entries[0]!.release.version);
  return `No change in ${span}${mentions > 0 ? `; ${counted(mentions, 'note mentions', 'notes mention')} it` : ''}`;
}

/** `withNotes` are the releases that the sources hold any notes for. */
export function History({ gate, catalog, withNotes }: { gate: Gate; catalog: CatalogIndex; withNotes: string[] }) {
  const notes = catalog.notesOf(gate.name);
  const ahead = notes.filter((note) => !resolveTarget(catalog.releases, note.release));
  const errata = catalog.errata.filter((erratum) => erratum.gate === gate.name);
  const item = (entry: HistoryEntry) => (
    <HistoryItem
      key={entry.release.version}
      {...{ entry, gate, catalog }}
      hasNotes={withNotes.includes(entry.release.version)}
    />
  );
  return (
    <>
      {ahead.length > 0 && <p className="muted">Notes on releases that the catalog does not have yet:</p>}
      {ahead.map((note) => (
        <NoteCard key={note.id} note={note} articles={catalog.articles} />
      ))}
      <ol className="plain-list">
        {foldQuiet(historyEntries(gate, catalog.releases, notes, errata), gate).map((part) =>
          Array.isArray(part) ? (
            <li key={part[0]!.release.version} className="quiet-releases">
              <details>
                <summary>{describeQuiet(part)}</summary>
                <ol className="plain-list">{part.map(item)}</ol>
              </details>
            </li>
          ) : (
            item(part)
          ),
        )}
      </ol>
    </>
  );
}
