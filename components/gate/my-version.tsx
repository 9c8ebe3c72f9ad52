'use client';

import { CitedSentence } from '@/components/my-cluster/cited';
import { PlatformChooser } from '@/components/my-cluster/platform-chooser';
import { Prose } from '@/components/ui/prose';
import { including, Select } from '@/components/ui/select';
import { resolveTarget } from '@/lib/lifecycle/releases';
import { caveatOn } from '@/lib/text/caveats';
import { answerOn } from '@/lib/text/on-platform';
import type { Cited } from '@/lib/text/platform';
import { useAsked } from './asked';

const Sentences = ({ sentences, className }: { sentences: Cited[]; className?: string }) =>
  sentences.length > 0 && (
    <p className={className}>
      {sentences.map(({ text, source }) => (
        <span key={text}>
          <Prose text={text} />
          <CitedSentence text="" source={source} />{' '}
        </span>
      ))}
    </p>
  );

export function MyVersion() {
  const asked = useAsked();
  const { gates, releases, version, platform, on, pending } = asked;
  const target = resolveTarget(releases, version);
  const found = target && !pending ? answerOn(gates[0]!, target, asked, on) : null;
  const unknown = version && !target && `The catalog has ${releases[0]!.version} to ${releases.at(-1)!.version}.`;
  const caveat = found && target && caveatOn(target);
  const choices = releases.map((release) => [release.version, `I run ${release.version}`] as const).reverse();
  return (
    <div className="stack my-version">
      <p className="row">
        <Select
          label="The version that you run"
          active={version !== ''}
          value={version}
          options={including([['', 'Which version do you run?'], ...choices], version)}
          onChange={(event) => asked.onVersion(event.target.value)}
        />
        {gates[0]!.scope === 'kubernetes' && <PlatformChooser platform={platform} onChoose={asked.onPlatform} />}
      </p>
      <div role="status" className="stack prose">
        <strong>
          {found ? <Prose text={found.answer} /> : unknown ? `That release is not known. ${unknown}` : pending}
        </strong>
        <Sentences sentences={found?.advice ?? []} />
        <Sentences
          className="muted small"
          sentences={[...(found?.grounds ?? []), ...(caveat ? [{ text: caveat, source: null }] : [])]}
        />
      </div>
    </div>
  );
}
