import { countBy, uniq, uniqBy } from 'es-toolkit';
import { VFile } from 'vfile';
import { matter } from 'vfile-matter';
import { z } from 'zod';
import { passagesOf, type Passage } from './article-entries';
import { articleLines, isNoSentence, type Line } from './article-lines';
import { linesOf } from './markdown-blocks';
import {
  asksForAction,
  isUrgentHeading,
  kepsIn,
  kindOfHeading,
  SIG_LABELS,
  sigLabelsIn,
  sigSlug,
  type NoteEntry,
} from './note-entry';

export interface ArticleEntry extends NoteEntry {
  /** The heading above it, which can say what the entry leaves out: "Graduated to stable". */
  section: string;
}

/** What an article says of itself. Null where it does not say. */
export interface ArticleText {
  title: string | null;
  release: string | null;
  sig: string | null;
  author: string | null;
  language: 'en' | 'ja';
  entries: ArticleEntry[];
}

const RELEASE = /\b(?:kubernetes|k8s)[ -]?(?:version |release )?v?(1\.\d{1,2})(?!\d)/gi;
const VERSION = /(?<![\w.])v?(1\.\d{1,2})(?!\d)/g;
const SIG =
  /\bSIG[-/ ]?(api[- ]?machinery|cloud[- ]provider|cluster[- ]lifecycle|contributor[- ]experience|apps|architecture|auth|autoscaling|cli|docs|etcd|instrumentation|multicluster|network|node|release|scalability|scheduling|security|storage|testing|ui|windows)(?![a-z])/gi;
const BOILERPLATE =
  /^(?:なし|特になし|none|n\/a)\W*$|^.{0,30}(?:情報|項目|該当)は(?:ありません|なし)\W*$|筆者(?:の補足|によるコメント)|まとめて(?:います|あります)|について紹介します|和訳したもの|^thanks? (?:you )?for reading|^(?:this|in this) (?:post|article|page)\b/i;

const captures = (text: string, pattern: RegExp): string[] =>
  [...text.normalize('NFKC').matchAll(pattern)].map((match) => match[1]!);
const sigsIn = (text: string): string[] =>
  captures(text, SIG).map((name) => sigSlug(name).replace('apimachinery', 'api-machinery'));
const only = (values: string[]): string | null => (uniq(values).length === 1 ? values[0]! : null);

/** The value that is clearly the commonest. */
function dominant(values: string[]): string | null {
  const [first, second] = Object.entries(countBy(values, (value) => value)).sort((a, b) => b[1] - a[1]);
  return first && first[1] >= 2 * (second?.[1] ?? 0) ? first[0] : null;
}

// Other repositories number their pull requests far lower than kubernetes/kubernetes has since 1.2.
const LOWEST_PR = 20_000;
const FOREIGN_LINK =
  /\[[^\]\n]{0,80}\]\(https?:\/\/(?!github\.com\/kubernetes\/kubernetes\/pull\/)[^)\s]{0,300}\)|\b(?:issue|KEP) ?#\d+/gi;
const PR_NUMBER =
  /(?:github\.com\/kubernetes\/kubernetes\/pull\/|\b(?:kubernetes\/kubernetes|k\/k)#|(?<![\w/&-])#|\bPR ?#?)(\d{5,6})(?!\d)/g;
const CREDIT = /\((?:#\d{3,7}[, (]{0,4}){1,9}@?(?!#)([A-Za-z][\w-]{0,38})\)/g;

function citationsIn(text: string): Pick<NoteEntry, 'prs' | 'author'> {
  const plain = text
    .normalize('NFKC')
    .replace(
      /\[(#\d{5,6})\]\(https?:\/\/github\.com\/kubernetes\/kubernetes\/pull\/\d+\/?\)|\[(@[\w-]{1,39})\]\([^)\s]{0,80}\)/g,
      '$1$2',
    )
    .replace(FOREIGN_LINK, '');
  // Beside a credit with its author, other numbers are issues or earlier work.
  const credits = [...plain.matchAll(CREDIT)];
  const numbers = captures(credits.length > 0 ? credits.map(([credit]) => credit).join() : plain, PR_NUMBER);
  const prs = uniq(numbers.map(Number)).filter((pr) => pr >= LOWEST_PR);
  return { prs, author: prs.length > 0 ? (credits[0]?.[1] ?? null) : null };
}

function entryOf({ section, isHeaded, text, lead }: Passage): ArticleEntry {
  const kind = isHeaded ? undefined : kindOfHeading(section);
  const own = citationsIn(lead);
  return {
    text,
    section,
    ...(own.prs.length > 0 || lead.length >= text.length ? own : citationsIn(text)),
    kinds: kind ? [kind] : [],
    sigs: sigLabelsIn(lead),
    keps: kepsIn(text),
    actionRequired: isUrgentHeading(section) || asksForAction(lead),
  };
}

const LONGEST_FRONT_MATTER = 20_000;
const optionalText = z.string().optional().catch(undefined);
const frontMatter = z.object({ title: optionalText, author: optionalText }).catch({});

function withoutFrontMatter(text: string): { body: string } & z.infer<typeof frontMatter> {
  const file = new VFile(text.slice(0, LONGEST_FRONT_MATTER));
  try {
    matter(file, { strip: true, yaml: { logLevel: 'silent' } });
  } catch {
    // A leading rule need not open YAML.
    return { body: text };
  }
  return { ...frontMatter.parse(file.data.matter), body: String(file) + text.slice(LONGEST_FRONT_MATTER) };
}

/** A saved page can have its title first, under furniture, or as its very last line. */
function titleLine(lines: Line[]): Line | undefined {
  const headings = [...lines.slice(0, 4), ...lines.slice(-1)].filter(
    ({ type, text }) => type === 'heading' || (type === 'prose' && isNoSentence(text)),
  );
  return (
    headings.find(({ text }) => captures(text, RELEASE).length > 0 && sigsIn(text).length > 0) ??
    headings.find(({ text }) => captures(text, VERSION).length > 0) ??
    (lines[0]?.type === 'heading' && !/^(?:はじめに|introduction)$/i.test(lines[0].text) ? lines[0] : undefined)
  );
}

/** A title that names several releases leaves the choice to the user. */
function releaseOf(title: string, body: string): string | null {
  const versions = captures(title, VERSION);
  if (versions.length === 0) return dominant(captures(body, RELEASE));
  return (
    only(versions) ?? (/\b(?:to|vs|and|through)\b|から|[~〜→]/.test(title) ? null : only(captures(title, RELEASE)))
  );
}

/** The title's SIG, or the one that the opening names if the article speaks of no other. */
function sigOf(title: string, lines: Line[]): string | null {
  if (sigsIn(title).length > 0) return only(sigsIn(title));
  const named = (some: Line[]) => some.flatMap(({ text }) => sigsIn(text.replace(SIG_LABELS, '')));
  return only(named(lines)) && only(named(lines.slice(0, 3)));
}

/** Reads an article about a release, in Japanese or English, as Markdown or as text saved from a web page. */
export function parseArticle(text: string): ArticleText {
  const { body, ...declared } = withoutFrontMatter(
    linesOf(text)
      .map((line) => line.trimEnd())
      .join('\n'),
  );
  const { lines, byline } = articleLines(body);
  const heading = declared.title ? undefined : titleLine(lines);
  const title = (declared.title ?? heading?.text)?.replace(/(?: #[a-z]\w*)+$/i, '').slice(0, 200) ?? null;
  const entries = uniqBy(
    passagesOf(lines.filter((line) => line !== heading)),
    (passage) => `${passage.section}\n${passage.text}`,
  )
    .filter(({ text: words }) => !(words.length < 200 && BOILERPLATE.test(words) && !/#\d/.test(words)))
    .filter(({ text: words }) => /\p{L}/u.test(words))
    .map(entryOf);
  const sample = entries.slice(0, 200).map((entry) => entry.text.slice(0, 500));
  const isJapanese = sample.filter((words) => /[ぁ-んァ-ン]/.test(words)).length > sample.length / 4;
  return {
    title,
    release: releaseOf(title ?? '', body),
    sig: sigOf(title ?? '', lines),
    author: declared.author ?? byline,
    language: isJapanese ? 'ja' : 'en',
    entries,
  };
}
