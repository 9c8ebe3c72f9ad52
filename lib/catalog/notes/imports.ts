import path from 'node:path';
import { maxBy, uniq } from 'es-toolkit';
import stripAnsi from 'strip-ansi';
import { z } from 'zod';
import { minorOf, parseVersion, versionOrder } from '@/lib/lifecycle/version';
import { parseArticle, type ArticleText } from '@/lib/sources/article';
import { noteEntrySchema, sigSlug } from '@/lib/sources/note-entry';
import type { AuthoredNotes } from './authored';
import { digest, lettersOf } from './listings';
import { changelogListings } from './official';

const common = {
  id: z.string().regex(/^[a-z0-9-]+$/),
  title: z.string(),
  fileName: z.string(),
  release: z.string(),
};

/** Stored as it is in the user's database: a new field needs a default, and no field may change its meaning. */
export const importSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('article'),
    ...common,
    sig: z.string().nullable(),
    url: z.url({ protocol: /^https?$/ }).nullable(),
    author: z.string().nullable(),
    language: z.enum(['en', 'ja']),
    entries: z.array(noteEntrySchema.extend({ section: z.string().default('') })),
  }),
  z.object({
    kind: z.literal('changelog'),
    ...common,
    entries: z.array(noteEntrySchema.extend({ version: z.string() })),
  }),
]);

export type Import = z.infer<typeof importSchema>;
export type ArticleImport = Extract<Import, { kind: 'article' }>;

export interface ImportRequest {
  fileName: string;
  text: string;
  release?: string;
  sig?: string;
  url?: string;
}

/** Tells an entry by its opening words, without holding them. */
export const fingerprintOf = (text: string): string => digest(lettersOf(text.slice(0, 600)).slice(0, 40), 10);

function checkFlags({ release, sig, url }: ImportRequest) {
  const version = release === undefined ? undefined : parseVersion(release);
  if (version === null || (version && !version.startsWith('1.'))) {
    throw new Error(`--release takes a Kubernetes version such as 1.32, not "${release}".`);
  }
  if (sig !== undefined && !/^[a-z][a-z0-9-]{1,39}$/.test(sigSlug(sig))) {
    throw new Error(`--sig takes a SIG's name such as api-machinery, not "${sig}".`);
  }
  if (url !== undefined && !(/^https?:\/\//i.test(url) && URL.canParse(url))) {
    throw new Error(`--url takes an http or https address, not "${url}".`);
  }
  return { release: version && minorOf(version), sig: sig && sigSlug(sig), url: url && new URL(url).href };
}

// An article can open with a version's heading too, but only a changelog has these sections or that name.
const CHANGELOG_SECTION = /^#{2,3} (?:Downloads for|Changelog since) v1\.\d/m;

function parseChangelog({ fileName, text }: ImportRequest, asked: string | undefined): Import | null {
  if (!CHANGELOG_SECTION.test(text) && !/^CHANGELOG-1\.\d+\b/i.test(fileName)) return null;
  const entries = changelogListings(text, fileName).map(({ source, ...entry }) => entry);
  const release = maxBy(uniq(entries.map(({ version }) => minorOf(version))), versionOrder);
  if (!release) throw new Error('It looks like a changelog, but has no notes under a heading such as "# v1.32.0".');
  if (asked && asked !== release)
    throw new Error(`It is the changelog of ${release}, not ${asked}. Leave out --release.`);
  const id = `changelog-${release.replace('.', '-')}`;
  return { kind: 'changelog', id, title: `Kubernetes ${release} changelog`, fileName, release, entries };
}

/** Another article on the same release cites the same pull requests, so it is the wording that must match. */
function bundledArticle(article: ArticleText, authored: AuthoredNotes) {
  const present = new Set(article.entries.map(({ text }) => fingerprintOf(text)));
  return authored.articles.find(({ slug, release, fingerprints }) => {
    const rows = authored.articleEntries.filter((row) => row.article === slug);
    const known = [...fingerprints, ...rows.map(({ fingerprint }) => fingerprint)];
    const found = known.filter((fingerprint) => present.has(fingerprint));
    return release === (article.release ?? release) && found.length > known.length * (2 / 3);
  });
}

export function idOf({ title, entries }: Pick<ArticleText, 'title' | 'entries'>): string {
  const words = title?.toLowerCase().match(/[a-z0-9]{1,20}/g) ?? ['article'];
  const content = digest([title ?? '', ...entries.map(({ text }) => text)].map(lettersOf).join('\n'), 12);
  return `${words.slice(0, 6).join('-')}-${content}`;
}

const MOST_LINES = 200_000;

/** Memory goes by the line. The longest real changelog has a few thousand. */
function withinLineLimit(text: string): string {
  const compact = text.replace(/\r\n?/g, '\n').replace(/\n\s*\n/g, '\n\n');
  const lineStart = /^./gm;
  for (let count = 1; lineStart.test(compact); count++) {
    if (count > MOST_LINES) throw new Error(`It has more than ${MOST_LINES.toLocaleString('en')} lines of text.`);
  }
  return compact;
}

const HTML_PAGE = /^\s*(?:<(?:!--|\?xml)[^>]{0,500}>\s*){0,5}<(?:!doctype html|html|head|body)\b|^From: <Saved by /i;
const HTML_BLOCK = /<\/(?:p|li|div|article)>/i;
const IS_HTML =
  "It is an HTML page. Open it in a browser, copy the article's text into a .txt or .md file, and import that.";

/** Throws an error that tells the user what is missing or wrong. */
export function parseImport(request: ImportRequest, authored: AuthoredNotes): Import {
  const flags = checkFlags(request);
  const fileName = path.basename(request.fileName);
  if (HTML_PAGE.test(request.text)) throw new Error(IS_HTML);
  const text = withinLineLimit(stripAnsi(request.text));
  const changelog = parseChangelog({ fileName, text }, flags.release);
  if (changelog) return changelog;

  const article = parseArticle(text);
  if (HTML_BLOCK.test(text) && (article.entries.length === 0 || /\.x?html?$/i.test(fileName))) throw new Error(IS_HTML);
  if (article.entries.length === 0) throw new Error('It holds no entries: no list items or paragraphs were found.');
  const bundled = bundledArticle(article, authored);
  const release = flags.release ?? bundled?.release ?? article.release;
  if (!release)
    throw new Error('It does not say which release it is about. Name one with --release, such as --release 1.32.');
  if (bundled && release !== bundled.release) {
    throw new Error(`It is the bundled article on ${bundled.release}, not ${release}. Leave out --release.`);
  }
  const url = flags.url ?? bundled?.url ?? null;
  return {
    kind: 'article',
    id: bundled?.slug ?? idOf(article),
    title: bundled?.title ?? article.title ?? `An article on Kubernetes ${release}`,
    fileName,
    release,
    sig: flags.sig ?? (bundled ? bundled.sig : article.sig),
    url,
    author: bundled ? bundled.author : article.author,
    language: article.language,
    entries: article.entries,
  };
}
