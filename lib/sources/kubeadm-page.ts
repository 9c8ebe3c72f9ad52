import { z } from 'zod';
import { STAGES } from '@/lib/lifecycle/model';
import { parseVersion } from '@/lib/lifecycle/version';
import { plainProse } from './hugo-prose';
import { cellsOf } from './markdown-blocks';
import { readEach, type Reading } from './reading';

export const KUBEADM_PAGE = 'content/en/docs/reference/setup-tools/kubeadm/kubeadm-init.md';

export const kubeadmRowSchema = z.object({
  name: z.string(),
  /** The default in its latest stage; the tables give no other. */
  default: z.boolean().nullable(),
  stages: z.array(z.object({ stage: z.enum(STAGES), from: z.string() })),
  removedIn: z.string().nullable(),
  description: z.string().nullable().default(null),
});
export type KubeadmRow = z.infer<typeof kubeadmRowSchema>;

function descriptionOf(name: string, text: string): string | null {
  const definition = new RegExp(`^\`${name}\`\\s*\\n: ([^]*?)(?:\\n\\s*\\n|(?![^]))`, 'm').exec(text)?.[1];
  return definition ? plainProse(definition) : null;
}

export function parseKubeadmPage(text: string): KubeadmRow[] {
  const tables = [...text.matchAll(/^\|? *Feature *\|.*\r?\n(?:.*\|.*\r?\n?)+/gm)];
  if (tables.length === 0) throw new Error('no table of feature gates');
  return tables.flatMap(([table]) => {
    const [headings = [], , ...rows] = table.trim().split('\n').map(cellsOf);
    return rows.map((cells) => {
      const cell = (heading: string) => cells[headings.findIndex((other) => other.toLowerCase() === heading)] ?? '';
      const name = z.string().regex(/^\w+$/, 'a row has no gate name').parse(cell('feature'));
      return {
        name,
        default: z.stringbool().safeParse(cell('default')).data ?? null,
        stages: STAGES.flatMap((stage) => {
          const from = parseVersion(cell(stage));
          return from ? { stage, from } : [];
        }),
        removedIn: parseVersion(cell('removed')),
        description: descriptionOf(name, text),
      };
    });
  });
}

export const readKubeadmPage = (website: string): Reading<KubeadmRow> =>
  readEach(website, [KUBEADM_PAGE], parseKubeadmPage);
