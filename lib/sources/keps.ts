import path from 'node:path';
import { uniq } from 'es-toolkit';
import { parse } from 'yaml';
import { z } from 'zod';
import { STAGES, type PlanRevision } from '@/lib/lifecycle/model';
import { minorOf, parseVersion } from '@/lib/lifecycle/version';
import { readEach, type Reading } from './reading';

export const kepFileSchema = z.object({
  number: z.number(),
  title: z.string(),
  sig: z.string(),
  participatingSigs: z.array(z.string()),
  status: z.string().nullable(),
  path: z.string(),
  milestones: z.array(z.object({ stage: z.enum([...STAGES, 'removed']), release: z.string() })),
  /** As the KEP spells them; not all are real gates. */
  gates: z.array(z.object({ name: z.string(), components: z.array(z.string()) })),
});
export type KepFile = z.infer<typeof kepFileSchema>;

export const planRevisionSchema = z.object({
  kep: z.number(),
  date: z.iso.date(),
  commit: z.string(),
  milestones: kepFileSchema.shape.milestones,
}) satisfies z.ZodType<PlanRevision>;

// The optional fields are written freely, so one that has another shape counts as absent.
const words = z.union([z.string().transform((word) => [word]), z.array(z.string().catch(''))]).catch([]);
const gate = z.union([
  z.object({ name: z.string(), components: words }),
  z.string().transform((name) => ({ name, components: [] })),
]);
const kepYaml = z.object({
  title: z.string(),
  'kep-number': z.string().catch(''),
  'owning-sig': z.string().regex(/^sig-[a-z0-9-]+$/, 'not a SIG'),
  'participating-sigs': words,
  status: z.string().catch(''),
  milestone: z.record(z.string(), z.string().catch('')).catch({}),
  'feature-gates': z.union([z.array(gate.nullable().catch(null)), gate.transform((one) => [one])]).catch([]),
});

const MILESTONES = {
  alpha: 'alpha',
  beta: 'beta',
  stable: 'ga',
  deprecated: 'deprecated',
  removed: 'removed',
} as const;

const COMPONENTS: Record<string, RegExp> = {
  'kube-apiserver': /api-?server/,
  'kube-controller-manager': /(?<!cloud-)controller-manager|\bkcm\b/,
  'cloud-controller-manager': /cloud-controller-manager|\bccm\b/,
  'kube-scheduler': /scheduler/,
  'kube-proxy': /kube-?proxy/,
  kubelet: /kubelet/,
  kubeadm: /kubeadm/,
  kubectl: /kubectl/,
};

function componentsIn(written: string[]): string[] {
  const text = written.map((name) => name.toLowerCase().replace(/[\s_]+/g, '-')).join(' ');
  return Object.keys(COMPONENTS).filter((component) => COMPONENTS[component]!.test(text));
}

export function parseKep(text: string, file: string): KepFile {
  const kep = kepYaml.parse(parse(text, { schema: 'failsafe' }));
  const folder = path.posix.dirname(file);
  // The folder's number is the tracking issue's; the field is sometimes left as in the template.
  const number = Number.parseInt(path.posix.basename(folder)) || Number.parseInt(kep['kep-number']) || 0;
  const sig = kep['owning-sig'].slice('sig-'.length);
  const participants = kep['participating-sigs'].flatMap((name) => /^sig-([a-z0-9-]+)$/.exec(name)?.[1] ?? []);
  return {
    number,
    // Some authors leave the template's title in place; the folder then says more.
    title: /^KEP Template$/i.test(kep.title.trim())
      ? path.posix.basename(folder).replace(/^\d+-/, '').replaceAll('-', ' ')
      : kep.title.trim(),
    sig,
    participatingSigs: uniq(participants).filter((other) => other !== sig),
    status: /^[a-z]+$/i.exec(kep.status)?.[0].toLowerCase() ?? null,
    path: folder,
    milestones: Object.entries(MILESTONES).flatMap(([key, stage]) => {
      const release = parseVersion(kep.milestone[key] ?? '');
      return release?.startsWith('1.') ? { stage, release: minorOf(release) } : [];
    }),
    gates: kep['feature-gates'].flatMap((entry) =>
      (entry?.name.split(/\s*,\s*/) ?? [])
        .filter((name) => /^\w+$/.test(name))
        .map((name) => ({ name, components: componentsIn(entry!.components) })),
    ),
  };
}

export const readKeps = (enhancements: string): Reading<KepFile> =>
  readEach(enhancements, ['keps/**/kep.yaml', '!keps/NNNN-*/**'], (text, file) => [parseKep(text, file)]);
