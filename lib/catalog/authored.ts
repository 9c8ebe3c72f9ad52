import path from 'node:path';
import { z } from 'zod';
import { celFeatureSchema } from '@/lib/lifecycle/cel-schema';
import { featureRowSchema } from '@/lib/lifecycle/feature-schema';
import { FATES, STAGES } from '@/lib/lifecycle/model';
import { platformRowSchema } from '@/lib/lifecycle/platform-schema';
import { symptomSchema } from '@/lib/lifecycle/symptoms';
import { releaseDatesSchema } from '@/lib/sources/release-schedule';
import { readJsonLines } from './json-lines';
import { readAuthoredNotes } from './notes/authored';
import { readTranslations } from './translations';

const row = z.object({ gate: z.string(), reason: z.string().min(1) });

const summary = z.object({ gate: z.string(), summary: z.string().min(1) });
const brief = z.object({ gate: z.string(), brief: z.string().min(1) });
const owner = row.extend({ sig: z.string() });
const kepLink = row.extend({ kep: z.number(), unrelated: z.boolean().default(false) });
const optional = z.string().nullable().default(null);
const fate = row.extend({ fate: z.enum(FATES), successor: optional, setting: optional });
const components = row.extend({ components: z.array(z.string()).min(1) });
const names = z.array(z.string()).default([]);
const prerequisite = row.extend({
  from: z.string().optional(),
  to: z.string().optional(),
  gates: names,
  apiVersions: names,
});
const toolGate = row.extend({
  runs: z
    .array(
      z.object({ from: z.string(), to: z.string().nullable(), stage: z.enum(STAGES), default: z.boolean().nullable() }),
    )
    .min(1),
});

const doubt = row.extend({ release: z.string() });

/** The rows that we wrote. Every special case is one of these, with its reason. */
export function readAuthored(folder: string) {
  const read = <T>(name: string, schema: z.ZodType<T>) => readJsonLines(path.join(folder, `${name}.jsonl`), schema);
  return {
    summaries: read('summaries', summary),
    briefs: read('briefs', brief),
    owners: read('owners', owner),
    kepLinks: read('kep-links', kepLink),
    fates: read('fates', fate),
    components: read('components', components),
    prerequisites: read('prerequisites', prerequisite),
    toolGates: read('tool-gates', toolGate),
    features: read('features', featureRowSchema),
    symptoms: read('symptoms', symptomSchema),
    cel: read('cel', celFeatureSchema),
    platforms: read('platforms', platformRowSchema),
    doubts: read('doubts', doubt),
    translations: readTranslations(path.join(folder, 'ja')),
    dates: read('release-dates', releaseDatesSchema),
    ...readAuthoredNotes(folder),
  };
}

export type Authored = ReturnType<typeof readAuthored>;
