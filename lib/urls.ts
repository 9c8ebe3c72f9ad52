import type { Kep, Note } from '@/lib/lifecycle/model';
import { minorOf } from '@/lib/lifecycle/version';
import { BASE_PATH, IS_STATIC_SITE } from './build-settings';

/** For `fetch` and plain links, which lack the sub-path that `next/link` adds by itself. */
export const fileUrl = (path: string): string => BASE_PATH + path;

/** What stands before a path in a full address of this site. For the browser and its workers. */
export const siteAddress = (): string => self.location.origin + BASE_PATH;

/** A file cannot also be a folder, so a static site's answers end in `.json`. */
export const apiPath = (route: string): string => `/api/v1${route}${IS_STATIC_SITE ? '.json' : ''}`;

type DataFile = 'timeline' | 'fields' | 'platforms' | 'catalog' | 'notes' | 'search-index' | 'search-index-ja';

/** The JSON that the site's own pages load. */
export const dataPath = (name: DataFile): string => `/data/${name}.json`;

/** `check` and `can-i-use` in one file, with the site's data. */
export const ONE_FILE_PATH = '/gatewatch.mjs';

export const releaseAnchor = (release: string): string => `v${minorOf(release)}`;

export const gatePath = (name: string, release?: string): string =>
  `/gates/${encodeURIComponent(name)}${release ? `#${releaseAnchor(release)}` : ''}`;

/** A gate's page, answering for a release or a platform rather than for those that the visitor has chosen. */
export const gateOnPath = (name: string, on: { release?: string | null; platform?: string | null }): string =>
  withQuery(gatePath(name), { release: on.release, platform: on.platform });

export const releasePath = (version: string): string => `/releases/${version}`;
export const digestPath = (minor: string, { sig, lang }: { sig?: string[]; lang?: string } = {}): string =>
  withQuery(`${releasePath(minor)}/digest`, { sig, lang: lang === 'en' ? null : lang });
/** The Japanese texts of a gate's page or of a release's. */
export const japanesePath = (page: string): string => `${page}/ja.json`;
export const comparePath = (from: string, to: string): string => `/compare/${from}...${to}`;
export const sigPath = (slug: string): string => `/sigs/${encodeURIComponent(slug)}`;
export const kepPath = (number: number): string => `/keps/${number}`;
export const optionsPath = (filters: QueryValues = {}, anchor?: string): string =>
  withQuery('/options', filters) + (anchor ? `#${encodeURIComponent(anchor)}` : '');
export const articlePath = (slug: string, anchor?: string | null): string =>
  `/articles/${encodeURIComponent(slug)}${anchor ? `#${encodeURIComponent(anchor)}` : ''}`;

export const notePath = (note: Pick<Note, 'id' | 'article' | 'anchor'>): string =>
  note.article ? articlePath(note.article, note.anchor) : `/notes/${encodeURIComponent(note.id)}`;

export const pullRequestUrl = (number: number): string => `https://github.com/kubernetes/kubernetes/pull/${number}`;
export const kepIssueUrl = (number: number): string => `https://github.com/kubernetes/enhancements/issues/${number}`;
export const kepCommitUrl = (commit: string): string => `https://github.com/kubernetes/enhancements/commit/${commit}`;
export const kepUrl = (kep: Pick<Kep, 'path'>): string =>
  `https://github.com/kubernetes/enhancements/tree/master/${encodeURI(kep.path)}`;

/** The file that holds a gate's row on the official site, where a correction would go. */
export const gatePageUrl = (name: string): string =>
  `https://github.com/kubernetes/website/blob/main/content/en/docs/reference/command-line-tools-reference/feature-gates/${encodeURIComponent(name)}.md`;

export type QueryValues = Record<string, string | number | string[] | null | undefined>;

/** Empty values are left out, and lists are joined by commas that stay readable. */
export function withQuery(path: string, values: QueryValues): string {
  const entries = Object.entries(values)
    .map(([name, value]) => [name, String(value ?? '')])
    .filter(([, value]) => value !== '');
  const query = new URLSearchParams(entries).toString().replaceAll('%2C', ',');
  return query ? `${path}?${query}` : path;
}

/** The Atom feed of a page. */
export const feedPath = (page: string): string => `${page.replace(/\/$/, '')}/feed.xml`;

/** The timeline as a picture. It takes the filters of `/`. */
export const PICTURE_PATH = '/timeline.svg';
