import { useWorker } from './use-worker';
import type { Answer, Job } from './worker';

const start = () => new Worker(new URL('./worker.ts', import.meta.url));

export const useCheck = (job: Job) => useWorker<Job, Answer>(start, job);
