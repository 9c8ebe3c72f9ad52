import { itemText, blocksOf, linesOf } from './markdown-blocks';
import { kepsIn, type NoteEntry } from './note-entry';

export interface ArticleText {
  title: string | null;
  release: string | null;
  sig: string | null;
  author: string | null;
  language: 'en' | 'ja';
  entries: NoteEntry[];
}

export function parseArticle(text: string): ArticleText {
  const lines = linesOf(text.replaceAll('•', '-'));
  const entries = blocksOf(lines)
    .filter(({ type }) => type === 'item')
    .map(({ start, end }) => itemText(lines.slice(start, end)))
    .map((words) => ({
      text: words,
      prs: [...words.matchAll(/#(\d{5,6})\b/g)].map((match) => Number(match[1])),
      author: null,
      kinds: [],
      sigs: [],
      keps: kepsIn(words),
      actionRequired: false,
    }));
  const release = /Kubernetes v?(1\.\d+)/.exec(text)?.[1] ?? null;
  return { title: null, release, sig: null, author: null, language: /[ぁ-ん]/.test(text) ? 'ja' : 'en', entries };
}
