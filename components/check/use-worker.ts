import { useEffect, useRef, useState } from 'react';

/** A worker's reply: what it found, or why it could not look. */
export type Reply<Answer> = { answer: Answer; problem?: never } | { answer?: never; problem: string };

/** Runs one job at a time in a worker. Edits made during a job are run together after it. `start` must not change. */
export function useWorker<Job, Answer>(
  start: () => Worker,
  job: Job,
): { answer?: Answer; problem?: string; busy: boolean } {
  const [done, setDone] = useState<{ job: Job; reply: Reply<Answer> } | null>(null);
  const submit = useRef<(job: Job) => void>(null);

  useEffect(() => {
    const worker = start();
    let running: Job | null = null;
    let newest: Job;
    submit.current = (next) => {
      newest = next;
      if (!running) worker.postMessage((running = next));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => {
      const finished = running!;
      running = null;
      setDone({ job: finished, reply: data });
      if (newest !== finished) submit.current!(newest);
    };
    worker.onerror = () => setDone({ job: newest, reply: { problem: 'The check could not start. Reload the page.' } });
    return () => worker.terminate();
  }, [start]);

  useEffect(() => submit.current!(job), [job]);
  return { ...done?.reply, busy: done?.job !== job };
}
