'use client';

import { useMemo } from 'react';
import { draftStore } from '@/components/check/draft-store';
import { isBlank, useDraft, type Sample } from '@/components/check/use-draft';
import { useWorker } from '@/components/check/use-worker';
import { Workbench } from '@/components/check/workbench';
import { choosePlatform, useMyPlatform } from '@/components/my-cluster/choices';
import { PlatformChooser } from '@/components/my-cluster/platform-chooser';
import { including, Select, type Choices } from '@/components/ui/select';
import { compareVersions } from '@/lib/lifecycle/version';
import { EXAMPLES } from './examples';
import { Results } from './results';
import { marksOf } from './use-grid';
import type { Answer, ManifestsJob } from './worker';

type Options = ManifestsJob['options'];

const store = draftStore<Options>('gatewatch-can-i-use', { on: null });
const startWorker = () => new Worker(new URL('./worker.ts', import.meta.url));

function readLink(fragment: string): Sample<Options> | null {
  const on = new URLSearchParams(fragment.slice(1)).get('on');
  return on ? { options: { on } } : null;
}

/** `releases` are newest first, and `supported` oldest first. */
export function CanIUse({ releases, supported }: { releases: Choices; supported: string[] }) {
  const draft = useDraft(store, readLink);
  const { inputs, options } = draft.job;
  const platform = useMyPlatform();
  const job = useMemo(() => ({ ...draft.job, platform }), [draft.job, platform]);
  const { answer, problem, busy } = useWorker<ManifestsJob, Answer>(startWorker, job);
  const shown = isBlank(inputs) ? null : answer;
  const waiting = isBlank(inputs) ? 'Paste manifests or try an example, and the answer appears here.' : 'Checking…';

  const answered = answer && Object.values(answer.targets).map(({ version }) => version);
  // A link may name a platform's own versions, which only the worker can read.
  const asked = (options.on?.includes(':') ? null : options.on?.split(/\.{2,3}|,/)) ?? answered ?? supported;
  const [first, last] = [asked[0]!, asked.at(-1)!];
  const choose = (...ends: string[]) => draft.show({ options: { on: ends.sort(compareVersions).join('...') } });

  return (
    <Workbench
      draft={draft}
      label="Manifests"
      placeholder={'Paste YAML or JSON, the output\nof helm template,\nor drop files.'}
      controls={
        <>
          On
          <Select
            label="Oldest release"
            options={including(releases, first)}
            value={first}
            onChange={({ target }) => choose(target.value, last)}
          />
          to
          <Select
            label="Newest release"
            options={including(releases, last)}
            value={last}
            onChange={({ target }) => choose(first, target.value)}
          />
          <PlatformChooser platform={platform} onChoose={choosePlatform} />
          {options.on && (
            <button type="button" className="button quiet" onClick={() => draft.show({ options: { on: null } })}>
              Reset
            </button>
          )}
        </>
      }
      examples={EXAMPLES}
      marks={shown?.rows.flatMap(marksOf) ?? []}
      summary={problem ?? shown?.summary ?? waiting}
      severity={problem ? 'error' : (shown?.severity ?? null)}
      busy={busy}
      results={(reveal) => shown && <Results answer={shown} reveal={reveal} />}
    />
  );
}
