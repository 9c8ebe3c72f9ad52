import { proseParts } from '@/lib/text/prose';
import { terminalText } from './terminal';

/** Outside text for one line of Markdown: it makes no markup, link or table cell of its own. */
export const markdownText = (text: string): string =>
  terminalText(text).replace(/[\\`*_[\]<>|~&@]|:(?=\/\/)|(?<=www)\./g, '\\$&');

export const markdownLink = (text: string, url: string): string =>
  `[${markdownText(text)}](${url.replace(/[()\\|]/g, '\\$&').replace(/[\s<>\p{Cc}]/gu, encodeURIComponent)})`;

/** The same, but its code spans and web links stay such. It begins no block of its own either. */
export const markdownProse = (text: string): string =>
  proseParts(text.trim())
    .map((part) => {
      if (part.kind === 'link') return markdownLink(part.text, part.url);
      return part.kind === 'code' ? `\`${terminalText(part.text)}\`` : markdownText(part.text).replace(/!$/, '\\!');
    })
    .join('')
    .replace(/^(?=[-+#=])|(?<=^\d+)(?=[.)](\s|$))/, '\\');

/** Several lines of outside text as a quotation, which keeps their list items and fenced code. */
export function markdownQuote(text: string): string {
  let fenced = false;
  const lines = text.split(/\r?\n/).map((line) => {
    if (/^\s*```[\w-]*\s*$/.test(line)) {
      fenced = !fenced;
      return '```';
    }
    if (fenced) return terminalText(line).replace(/^ {0,3}(?=```)/, '    ');
    const [, bullet, rest] = /^\s*([-*] +)?(.*)$/s.exec(line)!;
    return (bullet ? '- ' : '') + markdownProse(rest!);
  });
  return lines.map((line) => `> ${line}`.trimEnd()).join('\n');
}

/** The cells are Markdown already. */
export const markdownTable = (headings: string[], rows: string[][]): string =>
  [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
