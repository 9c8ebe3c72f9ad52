'use client';

import { useEffect, useMemo } from 'react';
import { including, Select, type Choices } from '@/components/ui/select';
import { readShared } from '@/lib/check/share';
import { draftStore } from './draft-store';
import { EXAMPLES } from './examples';
import { Results } from './results';
import { isBlank, useDraft, type Sample } from './use-draft';
import { useWorker } from './use-worker';
import { Workbench } from './workbench';
import type { Answer, CheckJob } from './worker';

interface Options {
  /** Null for the newest release. */
  to: string | null;
  from: string | null;
  /** The release of the metrics that last set `from`, so that they do not undo a later choice. */
  running: string | null;
  /** The text of a share link that left something out, while that text is in the editor. */
  partial?: string | null;
}

const PARTIAL =
  'The link leaves out workloads that break, or input that was not understood. Ask its sender for the files.';

const store = draftStore<Options>('gatewatch-check', { to: null, from: null, running: null });
const startWorker = () => new Worker(new URL('./worker.ts', import.meta.url));
const examples = EXAMPLES.map(({ label, text, from, to }) => ({ label, text, options: { from, to } }));

function readLink(fragment: string): Sample<Options> | null {
  const { to, from, text: script, omitted } = readShared(fragment);
  const text = omitted > 0 ? `# ${PARTIAL}\n${script}` : script;
  return to || from || text ? { text, options: { to, from, partial: omitted > 0 ? text : null } } : null;
}

/** `releases` are newest first. */
export function Checker({ releases }: { releases: Choices }) {
  const draft = useDraft(store, readLink);
  const { inputs, options } = draft.job;
  const [from, to] = [options.from, options.to || releases[0]![0]];
  const job = useMemo(() => ({ inputs, options: { from, to } }), [inputs, from, to]);
  const { answer, problem, busy } = useWorker<CheckJob, Answer>(startWorker, job);

  // An earlier text's "nothing found" must not stand for the one that is being checked.
  const shown = isBlank(inputs) || (busy && !answer?.worst) ? null : answer;
  const waiting = isBlank(inputs) ? 'Paste a config or try an example, and the findings appear here.' : 'Checking…';

  const isPartial = inputs[0]!.text === options.partial;

  const running = answer && !busy ? answer.running : options.running;
  useEffect(() => {
    if (running !== options.running) draft.show({ options: { running, ...(running && { from: running }) } });
  });

  return (
    <Workbench
      draft={draft}
      label="Config"
      placeholder={'Paste a config, a command line,\nmanifests or /metrics,\nor drop files.'}
      controls={
        <>
          From
          <Select
            label="From release"
            options={[['', 'Not stated'], ...including(releases, from)]}
            value={from ?? ''}
            onChange={({ target }) => draft.show({ options: { from: target.value || null } })}
          />
          to
          <Select
            label="To release"
            options={including(releases, to)}
            value={to}
            onChange={({ target }) => draft.show({ options: { to: target.value } })}
          />
        </>
      }
      examples={examples}
      marks={shown?.marks ?? []}
      summary={problem ?? (shown ? `${isPartial ? `${PARTIAL} Of the rest: ` : ''}${shown.summary}` : waiting)}
      severity={problem ? 'error' : isPartial && shown?.worst !== 'error' ? 'warning' : (shown?.worst ?? null)}
      busy={busy}
      results={(reveal) =>
        shown && (
          <Results
            answer={shown}
            reveal={reveal}
            onFix={busy ? undefined : draft.applyFix}
            fixed={draft.fixed}
            onUndo={draft.restore}
          />
        )
      }
    />
  );
}
