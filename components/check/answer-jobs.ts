import { InputError } from '@/lib/input/limits';
import { dataPath, siteAddress } from '@/lib/urls';
import type { Reply } from './use-worker';

export const MOST_DRAWN = 300;

export const drawn = <T>(items: T[]): T[] => items.slice(0, MOST_DRAWN);

/** A worker's side of `useWorker`. The rules are its only request: it starts before anything is typed, and carries nothing. */
export function answerJobs<Job, Rules, Answer>(work: (job: Job, rules: Rules) => Answer) {
  const fetchRules = () =>
    fetch(siteAddress() + dataPath('fields'))
      .then((response) => (response.ok ? (response.json() as Promise<Rules>) : null))
      .catch(() => null);
  let loading = fetchRules();

  async function replyTo(job: Job): Promise<Reply<Answer>> {
    const rules = (await loading) ?? (await (loading = fetchRules()));
    if (!rules)
      return { problem: 'The list of gates could not be loaded. Check your connection; the next edit tries again.' };
    try {
      return { answer: work(job, rules) };
    } catch (error) {
      return { problem: error instanceof InputError ? error.message : `The check failed: ${(error as Error).message}` };
    }
  }

  self.onmessage = async ({ data: job }: MessageEvent<Job>) => self.postMessage(await replyTo(job));
}
