import { nameToEmoji } from 'gemoji';
import MarkdownIt from 'markdown-it';

// Code is matched only to be left alone. `system:key:x` and `10:100:1` hold no shortcode.
const CODE_OR_SHORTCODES = /```[^]*?```|`[^`\n]*`|(?<![\w:/=])((?::[a-z0-9_+-]{1,50}:)+)/g;

/** `:pencil:` as 📝, as the sites that notes and articles are written for show it. */
const withEmoji = (text: string): string =>
  text.replace(
    CODE_OR_SHORTCODES,
    (match, shortcodes: string | undefined) =>
      shortcodes?.replace(/:([^:]+):/g, (code, name: string) =>
        Object.hasOwn(nameToEmoji, name) ? nameToEmoji[name]! : code,
      ) ?? match,
  );

const parser = new MarkdownIt('zero').enable(['emphasis', 'entity', 'escape', 'backticks', 'link']);
parser.normalizeLink = (url) => url;

function withoutEmphasis(line: string): string {
  let url = '';
  return parser
    .parseInline(line, {})[0]!
    .children!.map((token) => {
      if (token.type === 'link_open') url = String(token.attrGet('href'));
      const marks = {
        link_open: '[',
        link_close: `](${url})`,
        code_inline: token.markup + token.content + token.markup,
      };
      return marks[token.type as keyof typeof marks] ?? token.content;
    })
    .join('');
}

// A line's bullet is left alone, and so is a line too long to be prose.
const FENCE_OR_MARKED_LINE = /```[^]*?```|^([ \t]*(?:[-*+] +)?)(?=.*[*_&\\])((?:(?!```).){1,5000})$/gm;

/** Outside Markdown as its own site shows it. Only code, links and lists stay marked up, for our pages to set. */
export const asShown = (markdown: string): string =>
  withEmoji(markdown).replace(FENCE_OR_MARKED_LINE, (match, bullet?: string, words?: string) =>
    words === undefined ? match : bullet + withoutEmphasis(words),
  );
