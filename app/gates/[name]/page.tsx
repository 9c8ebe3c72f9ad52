import type { Metadata } from 'next';
import { permanentRedirect } from 'next/navigation';
import { pageMetadata } from '@/app/page-metadata';
import { named, whenStatic } from '@/app/page-request';
import { AskedAbout } from '@/components/gate/asked';
import { Embeds } from '@/components/gate/embeds';
import { CARD_SIZE } from '@/components/gate/gate-card';
import { GateFacts } from '@/components/gate/gate-facts';
import { GateFields } from '@/components/gate/gate-fields';
import { History } from '@/components/gate/history';
import { HowToSet } from '@/components/gate/recipes';
import { Standing } from '@/components/gate/standing';
import { Axis, Shading } from '@/components/lane/axis';
import { Lane } from '@/components/lane/lane';
import { Legend } from '@/components/lane/marks';
import { ModelWritten } from '@/components/notes/note-card';
import { PageQuery } from '@/components/ui/page-query';
import { Section } from '@/components/ui/section';
import { requireGate } from '@/lib/queries/requests';
import { publicOrigin } from '@/lib/config';
import { current } from '@/lib/db/current';
import { relatedGates } from '@/lib/lifecycle/recipes/related-gates';
import { withoutBackticks } from '@/lib/text/needs';
import { describeStanding } from '@/lib/text/standing';
import { axisAround } from '@/lib/timeline/view';
import { feedPath, gatePath } from '@/lib/urls';

interface Props {
  params: Promise<{ name: string }>;
}

export const generateStaticParams = () => whenStatic(({ catalog }) => catalog.gates.map(({ name }) => ({ name })));

const gateNamed = (name: string) => named(name, (text, { catalog }) => requireGate(catalog, text));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const gate = await gateNamed((await params).name);
  const path = gatePath(gate.name);
  return pageMetadata({
    title: `${gate.name} feature gate`,
    description: withoutBackticks([describeStanding(gate, (await current()).catalog), gate.summary].join(' ').trim()),
    path,
    feed: feedPath(path),
    image: { url: `${path}/card.png`, alt: `The history of ${gate.name}, release by release`, ...CARD_SIZE },
  });
}

export default async function GatePage({ params }: Props) {
  const { name } = await params;
  const gate = await gateNamed(name);
  if (name !== encodeURIComponent(gate.name)) permanentRedirect(gatePath(gate.name));
  const { catalog, snapshot, timeline } = await current();
  const axis = axisAround(gate, timeline.columns);
  const fields = catalog.fieldsOf(gate.name);

  return (
    <PageQuery>
      <AskedAbout gates={relatedGates(gate, catalog.gates)} releases={catalog.releases}>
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
            <div className="page">
              <Section title="History">
                <History gate={gate} catalog={catalog} withNotes={snapshot.noteFacets.releases} />
                <ModelWritten what="The summary, what the feature needs, the reasons and the gists of the notes" />
              </Section>
              {fields.length > 0 && <GateFields fields={fields} />}
            </div>
            <aside className="stack" aria-label="About this gate">
              <Section title="Facts">
                <GateFacts gate={gate} catalog={catalog} />
              </Section>
              <HowToSet />
              <Embeds name={gate.name} origin={publicOrigin()} />
            </aside>
          </div>
        </div>
      </AskedAbout>
    </PageQuery>
  );
}
