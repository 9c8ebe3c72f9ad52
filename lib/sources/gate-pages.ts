import path from 'node:path';
import { VFile } from 'vfile';
import { matter } from 'vfile-matter';
import { z } from 'zod';
import { STAGES } from '@/lib/lifecycle/model';
import { parseVersion } from '@/lib/lifecycle/version';
import { plainProse } from './hugo-prose';
import { readEach, type Reading } from './reading';

export const GATE_PAGES_FOLDER = 'content/en/docs/reference/command-line-tools-reference/feature-gates';

export const gatePageSchema = z.object({
  name: z.string(),
  formerNames: z.array(z.string()),
  removed: z.boolean(),
  stages: z.array(
    z.object({
      stage: z.enum(STAGES),
      default: z.boolean().nullable(),
      locked: z.boolean().nullable(),
      from: z.string(),
      to: z.string().nullable(),
    }),
  ),
  description: z.string().nullable().default(null),
});
export type GatePage = z.infer<typeof gatePageSchema>;

const version = z.string().transform(parseVersion).pipe(z.string('not a version'));
const name = z.string().regex(/^[A-Za-z][A-Za-z0-9]*$/, 'not a gate name');

const frontMatter = z.object({
  title: name,
  former_titles: z.array(name).default([]),
  removed: z.stringbool().default(false),
  stages: z
    .array(
      z.object({
        stage: z.enum(['alpha', 'beta', 'stable', 'deprecated']),
        defaultValue: z.stringbool().optional(),
        locked: z.stringbool().optional(),
        fromVersion: version,
        toVersion: z.union([z.literal(''), version]).optional(),
      }),
    )
    .min(1),
});

export function parseGatePage(text: string): GatePage {
  // Hugo allows spaces after a fence, and the library does not.
  const file = new VFile(text.replace(/^--- +/gm, '---'));
  // Every scalar stays a string, so that an unquoted 1.30 is not read as 1.3.
  matter(file, { strip: true, yaml: { schema: 'failsafe' } });
  const page = frontMatter.parse(file.data.matter);
  return {
    name: page.title,
    formerNames: page.former_titles,
    removed: page.removed,
    stages: page.stages.map((entry) => ({
      stage: entry.stage === 'stable' ? 'ga' : entry.stage,
      default: entry.defaultValue ?? null,
      locked: entry.locked ?? null,
      from: entry.fromVersion,
      to: entry.toVersion || null,
    })),
    description: plainProse(String(file)) || null,
  };
}

export const readGatePages = (website: string): Reading<GatePage> =>
  readEach(website, [`${GATE_PAGES_FOLDER}/*.md`], (text, file) =>
    /^_?index\.md$/.test(path.basename(file)) ? [] : [parseGatePage(text)],
  );
