import type { IncomingMessage } from 'node:http';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import { currentRevision } from '@/lib/db/client';
import { isoDate } from '@/lib/lifecycle/releases';
import { COMPRESSORS, render, type Answer, type App, type Question } from './render';

const CACHE_BYTES = 24 * 2 ** 20;
// Headers, and the rest of the block of memory that a small body is cut from.
const ENTRY_BYTES = 16 * 2 ** 10;

const questionOf = (request: IncomingMessage): Question => ({
  url: request.url!,
  encoding: Object.keys(COMPRESSORS).find((name) => new Negotiator(request).encoding([name])) ?? 'identity',
});

/** Answers from memory where it can. Every answer is of one revision, even one rendered while a sync commits. */
export function responseCache(app: App): (request: IncomingMessage) => Promise<Answer> {
  const cache = new LRUCache<string, Answer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ body }, key) => body.length + key.length + ENTRY_BYTES,
  });
  const rendering = new Map<string, Promise<Answer>>();

  async function renderAndKeep(question: Question, revision: number, key: string): Promise<Answer> {
    const answer = await render(app, question);
    if (currentRevision() !== revision) return answerTo(question);
    if (answer.status === 200) cache.set(key, answer);
    return answer;
  }

  async function answerTo(question: Question): Promise<Answer> {
    const revision = currentRevision();
    // Support status and forecasts depend on the day.
    const key = JSON.stringify([revision, isoDate(new Date()), question]);
    const known = cache.get(key) ?? rendering.get(key);
    if (known) return known;
    const answer = renderAndKeep(question, revision, key).finally(() => rendering.delete(key));
    rendering.set(key, answer);
    return answer;
  }

  return (request) => answerTo(questionOf(request));
}
