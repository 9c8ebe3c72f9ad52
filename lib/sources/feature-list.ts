import { parse } from 'yaml';
import { z } from 'zod';
import { STAGES, type State } from '@/lib/lifecycle/model';
import { addMinors, compareVersions, minorOf } from '@/lib/lifecycle/version';

/** Where kubernetes/kubernetes keeps the list, and where it did before. */
export const FEATURE_LIST_PATHS = [
  'test/compatibility_lifecycle/reference/versioned_feature_list.yaml',
  'test/featuregates_linter/test_data/versioned_feature_list.yaml',
];

/** Each gate's state by its Go identifier. Null for one that is listed, but that the version does not accept yet. */
export type FeatureList = Map<string, State | null>;

const minor = z
  .string()
  .regex(/^\d+\.\d+(\.0)?$/, 'not a minor release')
  .transform(minorOf);

const spec = z.object({
  version: minor,
  default: z.stringbool(),
  lockToDefault: z.stringbool().default(false),
  preRelease: z
    .string()
    .toLowerCase()
    .pipe(z.enum([...STAGES, 'prealpha'])),
  minCompatibilityVersion: minor.optional(),
});

// One bad entry fails the whole file: passing over it would read as the gate's removal.
const entries = z
  .array(z.object({ name: z.string().regex(/^[A-Za-z]\w*$/, 'not a gate name'), versionedSpecs: z.array(spec).min(1) }))
  .min(1, 'it lists no gates');

function stateIn(release: string, specs: z.infer<typeof spec>[]): State | null {
  // Unless told otherwise, a component stays compatible with the minor before its own.
  const compatibleWith = addMinors(release, -1);
  const current = specs
    // A version has a second entry only to hold a change back for a release, which the list does not always say.
    .map((one, at) => (specs[at - 1]?.version === one.version ? { minCompatibilityVersion: one.version, ...one } : one))
    .filter(({ version }) => compareVersions(version, release) <= 0)
    .filter(({ minCompatibilityVersion: needed }) => !needed || compareVersions(needed, compatibleWith) <= 0)
    .sort((a, b) => compareVersions(a.version, b.version))
    .at(-1);
  if (!current || current.preRelease === 'prealpha') return null;
  return { stage: current.preRelease, default: current.default, locked: current.lockToDefault };
}

/** Only the entry in force counts. The earlier ones are no history: "GA at 1.0" stands for "before the gate". */
export function parseFeatureList(text: string, version: string): FeatureList {
  // Every scalar stays a string, so that an unquoted 1.30 is not read as 1.3.
  const list = entries.parse(parse(text, { schema: 'failsafe' }) ?? []);
  return new Map(list.map(({ name, versionedSpecs }) => [name, stateIn(minorOf(version), versionedSpecs)]));
}
