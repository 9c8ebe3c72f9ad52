import { readdirSync } from 'node:fs';
import path from 'node:path';
import { isEqual, omitBy } from 'es-toolkit';
import { z } from 'zod';
import type { Note } from '@/lib/lifecycle/model';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { gatePageSchema } from '@/lib/sources/gate-pages';
import { kepFileSchema, planRevisionSchema } from '@/lib/sources/keps';
import { kubeadmRowSchema } from '@/lib/sources/kubeadm-page';
import { observationSchema, type Observation } from '@/lib/sources/observation';
import { readText, reasonOf } from '@/lib/sources/reading';
import { releaseDatesSchema } from '@/lib/sources/release-schedule';
import { readAuthored } from './authored';
import { readFieldRows } from './fields/rows';
import type { Facts, Inputs } from './inputs';
import { readJsonLines, writeJsonLines } from './json-lines';
import { readOptionRows } from './options/rows';

export const BUNDLE_DIR = path.join(PACKAGE_ROOT, 'prisma', 'catalog');

/** A bundled note leaves out every field that has this value. */
export const BARE_NOTE: Omit<Note, 'id' | 'release'> = {
  prs: [],
  author: null,
  kinds: [],
  sigs: [],
  keps: [],
  actionRequired: false,
  audience: [],
  downgrade: null,
  backports: [],
  article: null,
  anchor: null,
  position: null,
  gist: null,
  gatelessFeature: null,
  text: null,
  language: 'en',
  textSource: null,
  links: [],
};

const bundledNote = z
  .looseObject({ id: z.string(), release: z.string() })
  .transform((note): Note => ({ ...BARE_NOTE, ...note }));

export function readObservations(dir = BUNDLE_DIR): Observation[] {
  const folder = path.join(dir, 'observed');
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => {
      try {
        return observationSchema.parse(JSON.parse(readText(path.join(folder, file))));
      } catch (error) {
        throw new Error(`observed/${file}: ${reasonOf(error)}`, { cause: error });
      }
    });
}

const generatedFile = (dir: string, name: string) => path.join(dir, 'generated', `${name}.jsonl`);

export function readBundle(dir = BUNDLE_DIR): Inputs {
  return {
    observations: readObservations(dir),
    pages: readJsonLines(generatedFile(dir, 'pages'), gatePageSchema),
    kubeadm: readJsonLines(generatedFile(dir, 'kubeadm'), kubeadmRowSchema),
    keps: readJsonLines(generatedFile(dir, 'keps'), kepFileSchema),
    planRevisions: readJsonLines(generatedFile(dir, 'plan-revisions'), planRevisionSchema),
    dates: readJsonLines(generatedFile(dir, 'release-dates'), releaseDatesSchema),
    notes: readJsonLines(generatedFile(dir, 'notes'), bundledNote),
    authored: readAuthored(path.join(dir, 'authored')),
    fields: readFieldRows(dir),
    options: readOptionRows(dir),
  };
}

const withoutDescription = <T extends { description: string | null }>({ description, ...facts }: T) => facts;

const withoutWords = ({ text, textSource, gist, audience, downgrade, ...facts }: Note) =>
  omitBy(facts, (value, key) => key in BARE_NOTE && isEqual(value, BARE_NOTE[key as keyof typeof BARE_NOTE]));

/** Writes upstream's facts, and none of its prose. */
export function writeBundle(facts: Omit<Facts, 'observations'>, dir = BUNDLE_DIR): void {
  writeJsonLines(generatedFile(dir, 'pages'), facts.pages.map(withoutDescription));
  writeJsonLines(generatedFile(dir, 'kubeadm'), facts.kubeadm.map(withoutDescription));
  writeJsonLines(generatedFile(dir, 'keps'), facts.keps);
  writeJsonLines(generatedFile(dir, 'plan-revisions'), facts.planRevisions);
  writeJsonLines(generatedFile(dir, 'release-dates'), facts.dates);
  writeJsonLines(generatedFile(dir, 'notes'), facts.notes.map(withoutWords));
}
