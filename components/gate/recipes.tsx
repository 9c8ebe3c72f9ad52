'use client';

import { useState } from 'react';
import { Prose } from '@/components/ui/prose';
import { Section } from '@/components/ui/section';
import { including, Select } from '@/components/ui/select';
import { Snippet } from '@/components/ui/snippet';
import { switchOf, type GateSwitch } from '@/lib/lifecycle/recipes/gate-switch';
import { briefRecipesOf, type Recipe } from '@/lib/lifecycle/recipes/recipes';
import { resolveTarget } from '@/lib/lifecycle/releases';
import { answerOn } from '@/lib/text/on-platform';
import { describeSwitch } from '@/lib/text/recipes';
import { useAsked } from './asked';

const snippets = (recipes: Recipe[]) => recipes.map(({ title, text }) => <Snippet key={title} {...{ title, text }} />);

function Recipes({ change, onPlatform }: { change: GateSwitch; onPlatform: boolean }) {
  const { main, others } = briefRecipesOf(change, onPlatform);
  return (
    <>
      <p>
        <Prose text={describeSwitch(change)} />
      </p>
      {snippets(main)}
      {others.length > 0 && (
        <details>
          <summary>The same in a config file</summary>
          <div className="stack">{snippets(others)}</div>
        </details>
      )}
      <p className="muted small">This is for {change.release} alone: another release may refuse it.</p>
    </>
  );
}

/** It opens on the release that the page was asked about, or else on the newest in which anything can be set. */
export function HowToSet() {
  const asked = useAsked();
  const { gates, releases, version, on, pending } = asked;
  const [chosen, setChosen] = useState<{ over: string; version: string }>();
  const settable = releases
    .map((release) => release.version)
    .filter((minor) => switchOf(gates[0]!, { minor, observed: null }, gates))
    .reverse();
  if (settable.length === 0) return null;
  const wanted = chosen?.over === version ? chosen.version : version;
  const target = resolveTarget(releases, wanted) ?? resolveTarget(releases, settable[0]!)!;
  const change = pending ?? answerOn(gates[0]!, target, asked, on).change;
  return (
    <Section id="recipes" title="How to set it">
      <p>
        <Select
          label="Release to set it in"
          value={target.version}
          options={including(
            settable.map((release) => [release, release]),
            target.version,
          )}
          onChange={(event) => setChosen({ over: version, version: event.target.value })}
        />
      </p>
      {typeof change === 'string' ? <p>{change}</p> : <Recipes change={change} onPlatform={on !== null} />}
    </Section>
  );
}
