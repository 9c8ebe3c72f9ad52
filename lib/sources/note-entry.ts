import { uniq } from 'es-toolkit';
import { z } from 'zod';

/** What one entry of release notes says, in whichever format it came. */
export const noteEntrySchema = z.object({
  text: z.string(),
  prs: z.array(z.number().int().positive()),
  author: z.string().nullable(),
  kinds: z.array(z.string()),
  sigs: z.array(z.string()),
  keps: z.array(z.number()),
  actionRequired: z.boolean(),
});
export type NoteEntry = z.infer<typeof noteEntrySchema>;

const KEP_REFERENCE =
  /\bKEP[-\s#:]{0,3}(\d{2,4})\b|kep\.k8s\.io\/(\d{1,4})\b|(?:enhancements|features)(?:\/issues\/|#)(\d{1,4})\b|\bkeps\/(?:[a-z-]{1,40}\/){1,2}(\d{1,4})-[\w-]{1,120}(?![\w-]|\.md)/gi;

export const kepsIn = (text: string): number[] =>
  uniq([...text.matchAll(KEP_REFERENCE)].map((match) => Number(match.slice(1).find(Boolean)))).filter(Boolean);

/** `API Machinery` is `api-machinery`. */
export const sigSlug = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/^sig[-/\s]+/, '')
    .replace(/[\s_]+/g, '-');

export const SIG_LABELS = /\[(?:SIG |sig\/)([^\]\n]{1,300})\]/g;

/** Reads both `[SIG Apps, Node and Testing]` and `[sig/apps,sig/node]`. */
export const sigLabelsIn = (text: string): string[] =>
  uniq([...text.matchAll(SIG_LABELS)].flatMap((match) => match[1]!.split(/,| and /).map(sigSlug))).filter((sig) =>
    /^[a-z][a-z0-9-]*$/.test(sig),
  );

const KIND_HEADINGS: [kind: string, heading: RegExp][] = [
  ['deprecation', /deprecat|非推奨|廃止/i],
  ['api-change', /API changes?|API\s?の?変更/i],
  ['failing-test', /failing test/i],
  ['bug', /\bbug|バグ/i],
  ['cleanup', /cleanup or flake/i],
  ['documentation', /^\W*documentation|ドキュメン/i],
  ['feature', /^\W*(?:new |notable )?features?\b(?! ?gate)|新機能|機能追加|\(feature\)/i],
];

/** The pull request kind that a section of a changelog stands for. */
export const kindOfHeading = (heading: string): string | undefined =>
  KIND_HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0];

export const isUrgentHeading = (heading: string): boolean =>
  /urgent upgrade|action required|before upgrading|must read this/i.test(heading);

export const asksForAction = (text: string): boolean => /(?<!\bno )\baction[ -]required\b/i.test(text);
