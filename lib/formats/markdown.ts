import { terminalText } from './terminal';

/** Outside text for one line of Markdown: it makes no markup, link or table cell of its own. */
export const markdownText = (text: string): string =>
  terminalText(text).replace(/[\\`*_[\]<>|~&@]|:(?=\/\/)|(?<=www)\./g, '\\$&');

export const markdownLink = (text: string, url: string): string =>
  `[${markdownText(text)}](${url.replace(/[()]/g, '\\$&')})`;

/** The cells are Markdown already. */
export const markdownTable = (headings: string[], rows: string[][]): string =>
  [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
