import { useEffect, useRef, useState } from 'react';

export interface Refusal {
  refusal: string;
}

/** Runs one job at a time in a worker. Edits made during a job are run together after it. `start` must not change. */
export function useWorker<Job, Answer>(
  start: () => Worker,
  job: Job,
): { outcome: Answer | Refusal | null; busy: boolean } {
  const [done, setDone] = useState<{ job: Job; outcome: Answer | Refusal } | null>(null);
  const submit = useRef<(job: Job) => void>(null);

  useEffect(() => {
    const worker = start();
    let running: Job | null = null;
    let newest: Job;
    submit.current = (next) => {
      newest = next;
      if (!running) worker.postMessage((running = next));
    };
    worker.onmessage = ({ data }: MessageEvent<Answer | Refusal>) => {
      const finished = running!;
      running = null;
      setDone({ job: finished, outcome: data });
      if (newest !== finished) submit.current!(newest);
    };
    worker.onerror = () =>
      setDone({ job: newest, outcome: { refusal: 'The check could not start. Reload the page.' } });
    return () => worker.terminate();
  }, [start]);

  useEffect(() => submit.current!(job), [job]);
  return { outcome: done?.outcome ?? null, busy: done?.job !== job };
}
