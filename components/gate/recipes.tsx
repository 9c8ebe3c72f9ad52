'use client';

import { useState } from 'react';
import { useMyVersion } from '@/components/my-cluster/choices';
import { Section } from '@/components/ui/section';
import { Select } from '@/components/ui/select';
import { Snippet } from '@/components/ui/snippet';
import type { GateSwitch } from '@/lib/lifecycle/recipes/gate-switch';
import { briefRecipesOf } from '@/lib/lifecycle/recipes/recipes';
import { listed, onOff } from '@/lib/text/wording';

/** `switches` has each release that lets the gate be set, newest first. It opens on the one that the visitor runs. */
export function HowToSet({ switches }: { switches: GateSwitch[] }) {
  const mine = useMyVersion();
  const [chosen, setChosen] = useState<string>();
  const change = switches.find(({ release }) => release === (chosen ?? mine)) ?? switches[0]!;
  const others = change.gates.slice(1);
  return (
    <Section id="recipes" title="How to set it">
      <p className="row">
        Turn it {onOff(change.value)} in
        <Select
          label="Release to set it in"
          value={change.release}
          options={switches.map(({ release }) => [release, release])}
          onChange={(event) => setChosen(event.target.value)}
        />
      </p>
      <p className="muted small">
        {others.length > 0 && `It needs ${listed(others)} ${onOff(change.value)} as well. `}
        {!change.componentsKnown && 'It is not known which components read it, so this sets it on all of them. '}
        These are for {change.release} alone: another release may refuse them.
      </p>
      {briefRecipesOf(change).map(({ title, text }) => (
        <Snippet key={title} title={title} text={text} />
      ))}
    </Section>
  );
}
