/** The website's prose without its Hugo shortcodes, comments and link targets, which mean nothing elsewhere. */
export function plainProse(markdown: string): string {
  return markdown
    .replace(/<!--[^]*?-->/g, '')
    .replace(/\{\{[<%]([^]*?)[>%]\}\}/g, (_, shortcode: string) => {
      const attribute = (name: string) => new RegExp(`\\b${name}="([^"]*)"`).exec(shortcode)?.[1];
      return attribute('text') ?? attribute('term_id') ?? '';
    })
    .replace(/\[([^\][]*)\]\([^()]*\)/g, '$1')
    .split(/\r?\n\s*\n/)
    .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n\n');
}
