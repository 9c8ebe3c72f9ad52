import { publicOrigin } from '@/lib/config';
import { withCurrent } from '@/lib/db/current';
import { digestMarkdown } from '@/lib/formats/digest-markdown';
import { unwordedNotes } from '@/lib/lifecycle/digest';
import { digestJson, findDigest } from '@/lib/queries/digest';
import { printAnswer } from './lookup';

interface DigestOptions {
  sig?: string[];
  lang: string;
  format: 'markdown' | 'json';
}

export const digest = (release: string, { sig, lang, format }: DigestOptions): Promise<number> =>
  printAnswer({ format }, async () => {
    const found = await withCurrent((data) => findDigest(data, release, { sig, lang }));
    const missing = unwordedNotes(found.digest).length;
    if (missing > 0 && process.stderr.isTTY) console.error(found.words.syncHint(missing));
    return {
      json: digestJson(found),
      text: () => [digestMarkdown(found.digest, found.words, publicOrigin()).trimEnd()],
    };
  });
