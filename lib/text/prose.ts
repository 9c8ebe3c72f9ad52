type ProsePart = { kind: 'text' | 'code'; text: string } | { kind: 'link'; text: string; url: string };

const CODE_OR_LINK = /`([^`\n]{1,300})`|(?<!!)\[([^[\]\n]{1,300})\]\((https?:\/\/[^\s()]{1,1000})\)/g;

/** Outside text as code spans, web links and the text between. Any other markup stays the text that it is. */
export function proseParts(text: string): ProsePart[] {
  const parts: ProsePart[] = [];
  let done = 0;
  for (const { 0: whole, 1: code, 2: label, 3: url, index } of text.matchAll(CODE_OR_LINK)) {
    parts.push(
      { kind: 'text', text: text.slice(done, index) },
      code ? { kind: 'code', text: code } : { kind: 'link', text: label!, url: url! },
    );
    done = index + whole.length;
  }
  return [...parts, { kind: 'text', text: text.slice(done) }];
}
