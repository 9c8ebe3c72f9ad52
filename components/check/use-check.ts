import { useEffect, useRef, useState } from 'react';
import type { Job, Outcome } from './worker';

/** Runs the check in a worker, one job at a time. Edits made during a job are checked together after it. */
export function useCheck(job: Job): { outcome: Outcome | null; busy: boolean } {
  const [done, setDone] = useState<{ job: Job; outcome: Outcome } | null>(null);
  const submit = useRef<(job: Job) => void>(null);

  useEffect(() => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url));
    let running: Job | null = null;
    let newest: Job;
    submit.current = (next) => {
      newest = next;
      if (!running) worker.postMessage((running = next));
    };
    worker.onmessage = ({ data }: MessageEvent<Outcome>) => {
      const finished = running!;
      running = null;
      setDone({ job: finished, outcome: data });
      if (newest !== finished) submit.current!(newest);
    };
    worker.onerror = () =>
      setDone({ job: newest, outcome: { refusal: 'The check could not start. Reload the page.' } });
    return () => worker.terminate();
  }, []);

  useEffect(() => submit.current!(job), [job]);
  return { outcome: done?.outcome ?? null, busy: done?.job !== job };
}
