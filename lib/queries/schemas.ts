import { z } from 'zod';
import { CHANGE_KINDS } from '@/lib/lifecycle/changes';
import { ACTIONS } from '@/lib/lifecycle/comparison';
import { DIGEST_SECTIONS } from '@/lib/lifecycle/digest-sections';
import { FEATURE_OUTCOMES } from '@/lib/lifecycle/feature';
import { CONFIG_KINDS } from '@/lib/lifecycle/feature-facts';
import { NODE_PARTS, OUTCOMES } from '@/lib/lifecycle/fields';
import { AUDIENCES, BASES, LINK_REASONS, REPLACEMENTS, SCOPES, STAGES } from '@/lib/lifecycle/model';
import { RECIPE_FORMS } from '@/lib/lifecycle/recipes/recipes';
import { NOTES_PER_PAGE } from '@/lib/search/note-filters';
import { LONGEST_SEARCH } from '@/lib/search/query';
import { FIXED_OPTIONS, SORTS, type Filters } from '@/lib/timeline/filters';
import { LANGUAGES } from '@/lib/text/digest-wording';

const parameter = (description: string) => z.string().max(LONGEST_SEARCH).describe(description);
const anyOf = (values: readonly string[]) => `Any of ${values.join(', ')}, separated by commas.`;
const sigs = z.string().max(1000).describe('SIG slugs, separated by commas.');
const gates = z.string().max(20_000).describe('A chosen set of gates: names or aliases, separated by commas.');

export const gatesQuery = z
  .object({
    q: parameter('Words of a name, an alias or a summary; a field, a value, a setting or a pasted error.'),
    gates,
    sig: sigs,
    involved: parameter('With true, `sig` also matches the SIGs that take part in a gate.'),
    release: parameter('The minor at which `stage` and `default` are judged. The newest by default.'),
    stage: parameter(anyOf(FIXED_OPTIONS.stage)),
    default: parameter(anyOf(FIXED_OPTIONS.default)),
    component: parameter('Components, such as kubelet, separated by commas.'),
    source: parameter(`What cites the gate. ${anyOf(FIXED_OPTIONS.source)}`),
    outcome: parameter(`How far it got. ${anyOf(FIXED_OPTIONS.outcome)}`),
    plan: parameter(
      'What the gate’s KEP plans: a step in one of the next three minors, or `overdue`. Separated by commas.',
    ),
    future: parameter('With true, a page, a picture or an export also shows the plans.'),
    from: parameter('Leaves out gates removed before this minor.'),
    to: parameter('Leaves out gates added after this minor.'),
    sort: parameter(`One of ${SORTS.join(', ')}.`),
  } satisfies Record<keyof Filters, z.ZodString>)
  .partial();

export const gateQuery = z
  .object({
    release: parameter('A minor, a full version or a platform’s (eks:1.33), for `works`, `needs` and `recipes`.'),
  })
  .partial();

const language = z.enum(LANGUAGES);

export const digestQuery = z.object({ sig: sigs, lang: language.describe('English by default.') }).partial();
export const narrowingQuery = z.object({ sig: sigs, gates }).partial();

export const notesQuery = z
  .object({
    q: parameter('Words, all of which must occur.'),
    release: parameter('A minor.'),
    sig: parameter('A SIG slug.'),
    kind: parameter('A kind, such as feature.'),
    gate: parameter('A gate’s name or alias.'),
    page: parameter('The page, from 1.'),
  })
  .partial()
  .extend({ pageSize: z.coerce.number().int().min(1).max(200).default(NOTES_PER_PAGE) });

export const gateParameter = z.object({ name: parameter('A gate’s name or alias, in any letter case.') });
export const versionParameter = z.object({
  version: parameter('A minor such as 1.32, or a full version such as 1.27.1.'),
});
export const kepParameter = z.object({ number: parameter('A KEP’s number, such as 1287.') });
export const rangeParameter = z.object({
  range: parameter('Two versions, such as 1.30...1.33. A downgrade is read as one.'),
});

const strings = z.array(z.string());
const text = z.string().nullable();
const basis = z.enum(BASES);
const state = z.object({ stage: z.enum(STAGES), default: z.boolean().nullable(), locked: z.boolean().nullable() });
const change = z.object({ gate: z.string(), release: z.string(), kind: z.enum(CHANGE_KINDS) });
const link = z.object({
  reason: z.enum(LINK_REASONS),
  made: z.boolean().describe('The note announces the step that the gate took.'),
  contradiction: text,
});

const gate = z.object({
  name: z.string(),
  scope: z.enum(SCOPES),
  sig: z.string(),
  involvedSigs: strings,
  summary: text.describe('Model-written.'),
  aliases: strings,
  components: strings,
  history: z.array(
    state.extend({ from: z.string(), to: text.describe('Inclusive; null while the run goes on.'), basis }),
  ),
  removedIn: text,
});

const note = z.object({
  id: z.string(),
  release: z.string(),
  prs: z.array(z.int()),
  article: text,
  gist: text.describe('Model-written.'),
  text: text.describe('Null until synced or imported.'),
  textSource: text,
  author: text,
  kinds: strings,
  sigs: strings,
  actionRequired: z.boolean(),
  audience: z.array(z.enum(AUDIENCES)).describe('Whom it asks to act; model-labelled.'),
  downgrade: text.describe('What it puts at risk in a downgrade past its release; model-written.'),
  backports: strings,
  gates: strings,
});

const field = z.object({
  label: z.string(),
  kind: z.string().describe('The kind that `path` starts from.'),
  path: z.string().describe('Empty for a whole kind.'),
  alsoAt: strings.describe('Up to three other paths in that kind.'),
  values: strings.describe('Empty where any value needs the gate, or where `detail` says which do.'),
  detail: text,
  kinds: strings.describe('Every kind that holds it.'),
  paths: strings.describe('Its paths in those.'),
  gates: strings.describe('Every gate that it needs in some release.'),
  off: z.enum(OUTCOMES).describe('What the API server does without the gate.'),
  status: z.boolean().describe('The cluster writes it.'),
  alsoNeeds: z.array(z.enum(NODE_PARTS)),
  example: text.describe('A small manifest, in YAML.'),
});

const need = z.object({
  kind: z.enum(['gate', 'api-version', ...CONFIG_KINDS]),
  name: z.string(),
  component: z.string().optional(),
  value: z.string().optional().describe('What the user must choose stands in angle brackets.'),
  file: z.string().optional().describe('The kind of file that holds a field, if not the component’s own config.'),
  met: z.boolean().nullable().describe('Whether the defaults meet it. Null for what only the cluster can tell.'),
});

export const gatesAnswer = z.object({ gates: z.array(gate) });

export const gateOutlook = z.object({
  stage: z.enum(['beta', 'ga']),
  release: z.string(),
  chance: z.number().nullable().describe('The share of like plans that came true; null where there were too few.'),
  missed: z.boolean().describe('That release came without the step. `chance` is then that of a step in the next.'),
  kep: z.int(),
  asOf: z.string().describe('The date of the newest plan that is known.'),
  says: z.string(),
});

export const kepAnswer = z.object({
  number: z.int(),
  title: z.string(),
  sig: z.string(),
  status: text,
  url: z.string(),
  standing: z.string(),
  gates: strings,
  revisions: z
    .array(
      z.object({
        date: z.string(),
        commit: text.describe('Null where a sync had no history; the change was then made by that date.'),
        milestones: z.record(z.string(), z.string()).describe('The planned release, by stage: alpha, beta or ga.'),
      }),
    )
    .describe('Oldest first.'),
  plansAsOf: text,
});

const cited = z.object({ text: z.string(), source: z.object({ url: z.string(), date: z.string() }).nullable() });

export const gateAnswer = gate.extend({
  standing: z.string().describe('When the feature works, then what became of the gate.'),
  works: z.enum(FEATURE_OUTCOMES).describe('Whether the feature works by default, in `release` or the newest one.'),
  needs: z.array(need).describe('What the feature needs there besides the gate. Model-labelled.'),
  keeps: text.describe('For a legacy switch: the old behaviour that it keeps while on.'),
  doubts: z
    .array(z.object({ release: z.string(), reason: z.string() }))
    .describe('Where a provisional state is in doubt.'),
  onByDefaultSince: text.describe(
    'Of the gate alone: the start of the releases, on by default, that reach the newest release or an always-on removal.',
  ),
  description: text.describe('From kubernetes/website (CC BY 4.0), once synced.'),
  sigBasis: z.enum(['kep', 'notes', 'catalog', 'unknown']),
  sigReason: z.string(),
  keps: z.array(z.int()),
  requires: strings,
  fate: z
    .object({
      kind: z.enum(['always-on', 'always-off', 'dropped', 'replaced', 'unknown']),
      replacement: z.enum(REPLACEMENTS).nullable().describe('How it was replaced. Only a rename is the same switch.'),
      successor: text,
      setting: text.describe('The config field or flag that it moved to.'),
      needsConfig: z.literal(true).optional().describe('No gate is needed any more, but a setting still is.'),
      reason: text,
    })
    .nullable(),
  recipes: z
    .array(z.object({ title: z.string(), form: z.enum(RECIPE_FORMS), components: strings, text: z.string() }))
    .optional()
    .describe(
      'With `release`: the ways to make it work there, or to turn off what works. Empty where no setting does.',
    ),
  recipeNote: z.string().optional().describe('With `release`: what the recipes do, or why there are none.'),
  platform: z
    .object({ name: z.string(), answer: z.string(), advice: z.array(cited), grounds: z.array(cited) })
    .optional()
    .describe("With a platform's `release`: what its customer can do, and the sources of that."),
  outlook: gateOutlook.nullable().describe('Its planned next step: a plan, not a fact.'),
  estimatedRemoval: text.describe('An estimate, for a locked gate.'),
  fields: z.array(field),
  removalOverdueSince: text.describe('The past release in which a locked gate would usually have been removed.'),
  releases: z.array(
    state.extend({ release: z.string(), basis, requires: strings, carriedFrom: text, requiresCarriedFrom: text }),
  ),
  patchDifferences: z.array(z.object({ version: z.string(), state: state.nullable() })),
  componentDifferences: z.array(z.object({ release: z.string(), component: z.string(), state: state.nullable() })),
  changes: z.array(change),
  notes: z.array(note.extend(link.shape)),
});

const dates = { date: text, endOfLife: text, support: z.enum(['upcoming', 'supported', 'end-of-life']) };

export const releasesAnswer = z.object({
  releases: z.array(z.object({ release: z.string(), basis, ...dates, observed: strings })),
  upcoming: z
    .array(z.object({ release: z.string(), date: z.string(), endOfLife: text }))
    .describe('Scheduled, and not observed.'),
});

const actionNotes = z
  .array(note)
  .describe(
    'The release notes on the way that require action or endanger a downgrade: those first, then operators’, each by age.',
  );

export const releaseAnswer = z.object({
  release: z.string(),
  basis,
  observed: text.describe('The patch whose observation answers for it.'),
  ...dates,
  gates: z.array(state.extend({ name: z.string(), scope: z.enum(SCOPES), basis })),
  actionNotes,
  changes: z.array(change),
  patchChanges: z.array(change.extend({ since: z.string() })),
});

export const comparisonAnswer = z.object({
  from: z.string(),
  to: z.string(),
  /** The observed patches that stand for the two ends. */
  judgedBy: z.object({ from: text, to: text }),
  downgrade: z.boolean(),
  actionNotes,
  changes: z.array(change),
  gates: z.array(
    z.object({
      name: z.string(),
      before: state.nullable(),
      after: state.nullable(),
      action: z.enum(ACTIONS).exclude(['read', 'forced']),
      behaviourChanges: z.boolean().describe('Its default flips, even if it is locked or gone by the end.'),
      actionRequired: z.boolean().describe('One of `actionNotes` is about it.'),
      notes: z.array(note).describe('The notes that made its changes.'),
    }),
  ),
});

const digestEntry = z.object({
  step: z
    .object({
      gate: z.string(),
      sig: z.string(),
      kinds: z.array(z.enum(CHANGE_KINDS)),
      before: state.nullable(),
      after: state.nullable(),
      basis,
      description: z.string(),
      summary: text.describe('Model-written.'),
      summaryLanguage: language,
      prs: z.array(z.int()).describe('Those that made it. A note stands once, so theirs may be in an earlier entry.'),
    })
    .nullable()
    .describe('Null for a note that stands alone.'),
  notes: z.array(note.extend({ gistLanguage: language })),
  keps: z.array(z.object({ number: z.int(), title: text, url: z.string() })),
});
const names = z.array(z.object({ name: z.string(), prs: z.array(z.int()) }));

export const digestAnswer = z.object({
  release: z.string(),
  date: text,
  basis,
  sigs: strings.describe('Empty for all of them.'),
  language,
  title: z.string(),
  overview: z.string(),
  caveat: text,
  sections: z.array(z.object({ id: z.enum(DIGEST_SECTIONS), title: z.string(), entries: z.array(digestEntry) })),
  flags: names.describe('The flags that the notes name.'),
  metrics: names.describe('The metrics that the notes name.'),
  articles: z.array(
    z.object({ slug: z.string(), title: z.string(), author: text, site: text, url: text, language: z.string() }),
  ),
  credits: strings,
});

export const notesAnswer = z.object({ notes: z.array(note), total: z.int(), page: z.int(), pageSize: z.int() });

export const errorAnswer = z.object({
  error: z.object({ code: z.enum(['bad-request', 'not-found']), message: z.string() }),
});
