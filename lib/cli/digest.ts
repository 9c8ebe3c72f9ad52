import { digestJson, findDigest } from '@/lib/queries/digest';
import { publicOrigin } from '@/lib/config';
import { digestMarkdown } from '@/lib/formats/digest-markdown';
import { syncHint } from '@/lib/text/digest';
import { printAnswer } from './lookup';
import { withCurrent } from '@/lib/db/current';

export const digest = (release: string, options: { sig?: string[]; format: 'markdown' | 'json' }): Promise<number> =>
  printAnswer(options, async () => {
    const found = await withCurrent((data) => findDigest(data, release, { sig: options.sig }));
    const hint = syncHint(found);
    if (hint && process.stderr.isTTY) console.error(hint);
    return { json: digestJson(found), text: () => [digestMarkdown(found, publicOrigin()).trimEnd()] };
  });
