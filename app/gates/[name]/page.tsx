import { permanentRedirect } from 'next/navigation';
import { definePage } from '@/app/define-page';
import { CARD_SIZE } from '@/components/gate/gate-card';
import { GateFacts } from '@/components/gate/gate-facts';
import { HistoryItem } from '@/components/gate/history';
import { Embeds, HowToSet } from '@/components/gate/recipes';
import { Standing } from '@/components/gate/standing';
import { Axis, Shading } from '@/components/lane/axis';
import { Lane } from '@/components/lane/lane';
import { Legend } from '@/components/lane/marks';
import { NoteCard } from '@/components/notes/note-card';
import { Section } from '@/components/ui/section';
import { requireGate } from '@/lib/api/requests';
import { historyEntries } from '@/lib/lifecycle/gate-history';
import { resolveTarget } from '@/lib/lifecycle/releases';
import { publicOrigin } from '@/lib/config';
import { describeStanding } from '@/lib/text/standing';
import { axisAround } from '@/lib/timeline/view';
import { feedPath, gatePath } from '@/lib/urls';

const { generateMetadata, Page } = definePage({
  load({ params, catalog }) {
    const gate = requireGate(catalog, params.name!);
    if (gate.name !== params.name) permanentRedirect(gatePath(gate.name));
    return { gate, headline: describeStanding(gate, catalog) };
  },
  describe: ({ gate, headline }) => ({
    title: `${gate.name} feature gate`,
    description: [headline, gate.summary?.replaceAll('`', '')].join(' ').trim(),
    path: gatePath(gate.name),
    feed: feedPath(gatePath(gate.name)),
    image: {
      url: `${gatePath(gate.name)}/card.png`,
      alt: `The history of ${gate.name}, release by release`,
      ...CARD_SIZE,
    },
  }),
  render({ gate, catalog, snapshot, timeline }) {
    const axis = axisAround(gate, timeline.columns);
    const errata = snapshot.errata.filter((erratum) => erratum.gate === gate.name);
    const ahead = catalog.notesOf(gate.name).filter((note) => !resolveTarget(catalog.releases, note.release));
    const entries = historyEntries(gate, catalog.releases, catalog.notesOf(gate.name), errata);

    return (
      <div className="page">
        <Standing gate={gate} catalog={catalog} />
        <div className="stack">
          <div className="lone-lane">
            <Shading axis={axis} />
            <div className="lane">
              <Lane row={gate} axis={axis} columns={timeline.columns} />
            </div>
            <Axis axis={axis} />
          </div>
          <Legend />
        </div>
        <div className="gate-columns">
          <Section title="History">
            {ahead.length > 0 && <p className="muted">Notes on releases that the catalog does not have yet:</p>}
            {ahead.map((note) => (
              <NoteCard key={note.id} note={note} catalog={catalog} />
            ))}
            <ol className="plain-list">
              {entries.map((entry) => (
                <HistoryItem
                  key={entry.release.version}
                  entry={entry}
                  gate={gate}
                  catalog={catalog}
                  hasNotes={snapshot.noteFacets.releases.includes(entry.release.version)}
                />
              ))}
            </ol>
          </Section>
          <aside className="stack" aria-label="About this gate">
            <Section title="Facts">
              <GateFacts gate={gate} catalog={catalog} />
            </Section>
            <HowToSet gate={gate} gates={catalog.gates} columns={timeline.columns} />
            <Embeds gate={gate} origin={publicOrigin()} />
          </aside>
        </div>
      </div>
    );
  },
});

export { generateMetadata };
export default Page;
