import path from 'node:path';
import { globSync } from 'tinyglobby';
import { z } from 'zod';
import { AUDIENCES, LINK_REASONS } from '@/lib/lifecycle/model';
import { readJsonLines } from '../json-lines';

const optional = z.string().nullable().default(null);
const gateRow = z.object({ gate: z.string(), reason: z.string().min(1) });

const alias = gateRow.extend({ alias: z.string().min(1) });

/** Words that notes use for a gate's feature, though nobody would call them its name. */
const phrases = z.object({ gate: z.string(), phrases: z.array(z.string().min(1)).min(1) });

/** Overrules the linker on one official note and one gate. */
const link = gateRow.extend({ note: z.string(), link: z.enum(['made', 'mention', 'none']) });

/** An official note that asks for action, though upstream did not mark it so. */
const action = z.object({ note: z.string(), reason: z.string().min(1) });

const audience = z.object({ note: z.string(), audience: z.array(z.enum(AUDIENCES)).min(1) });

const downgrade = z.object({ note: z.string(), risk: z.string().min(1) });

const gist = z.object({ note: z.string(), gist: z.string().min(1) });

const article = z.object({
  slug: z.string(),
  title: z.string(),
  release: z.string(),
  sig: optional,
  language: z.enum(['en', 'ja']),
  author: optional,
  site: optional,
  url: optional,
  listedAt: optional,
  /** Of a few entries that have no row, so that one borrowed sentence does not make another article this one. */
  fingerprints: z.array(z.string()).default([]),
});

const noteLinks = z
  .array(
    z.object({
      gate: z.string(),
      reason: z.enum(LINK_REASONS),
      made: z.boolean().default(false),
      contradiction: optional,
    }),
  )
  .default([]);

const words = z.array(z.string()).default([]);

/** An official note of a release whose lists the generated files lack. */
const unlistedNote = z.object({
  id: z.string(),
  release: z.string(),
  prs: z.array(z.number()),
  author: optional,
  kinds: words,
  sigs: words,
  keps: z.array(z.number()).default([]),
  actionRequired: z.boolean().default(false),
  links: noteLinks,
});

const articleEntry = z.object({
  article: z.string(),
  anchor: z.string(),
  position: z.number(),
  /** `fingerprintOf` the original words, by which an import finds the entry. */
  fingerprint: z.string(),
  prs: z.array(z.number()).default([]),
  author: optional,
  kinds: z.array(z.string()).default([]),
  actionRequired: z.boolean().default(false),
  gist: z.string().min(1),
  gatelessFeature: optional,
  links: noteLinks,
});

export type ArticleEntryRow = z.infer<typeof articleEntry>;

export function readAuthoredNotes(authoredDir: string) {
  const read = <T>(name: string, schema: z.ZodType<T>) =>
    readJsonLines(path.join(authoredDir, `${name}.jsonl`), schema);
  return {
    aliases: read('aliases', alias),
    phrases: read('phrases', phrases),
    /** Gates whose name also means something else, such as an API kind. */
    sharedNames: read('shared-names', gateRow),
    links: read('links', link),
    unlistedNotes: read('notes', unlistedNote),
    audiences: read('audiences', audience),
    downgrades: read('downgrades', downgrade),
    actions: read('actions', action),
    gists: globSync('gists/*.jsonl', { cwd: authoredDir, absolute: true }).flatMap((file) => readJsonLines(file, gist)),
    articles: read('articles', article),
    articleEntries: read('article-entries', articleEntry),
  };
}

export type AuthoredNotes = ReturnType<typeof readAuthoredNotes>;
