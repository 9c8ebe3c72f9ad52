import type { Input, Reading } from '@/lib/input/model';
import { readInputs } from '@/lib/input/read';
import { platformLabel } from '@/lib/lifecycle/platform-version';
import type { CheckRules } from '@/lib/rules/facts';
import { readMetrics } from '@/lib/rules/metrics';
import { cutName } from '@/lib/rules/neighbours';
import { receiversOf } from '@/lib/rules/receivers';
import { RuleIndex } from '@/lib/rules/rule-index';
import type { Notice } from '@/lib/text/places';
import { proveEdits } from './edits';
import { gateFindings, optionFindings } from './findings';
import type { Report, WorkloadFinding } from './model';
import { defaultChanges } from './plan/defaults';
import { planOf } from './plan/hops';
import { routeOf, type Releases, type Route } from './plan/route';
import { isProviders, platformNotices } from './platform';
import { requestedApis } from './requested-apis';

/** `judgeWorkloads`, which a caller loads only if the input has manifests. It may add to the settings' advice. */
export type WorkloadJudge = (
  inputs: Input[],
  route: Route,
  settings: Pick<Report, 'findings' | 'options' | 'receivers'>,
) => { workloads: WorkloadFinding[]; objects: number; files: Set<string>; notices: Notice[] };

/** Components' config files have a kind too, but no metadata. */
export const mayHoldManifests = (text: string): boolean =>
  [/apiVersion/i, /kind/i, /metadata["']?\s*:/i].every((key) => key.test(text));

const NEEDS_FROM: Notice = {
  file: null,
  line: null,
  message: 'The manifests were not judged as workloads: that takes the running release (--from), or can-i-use.',
};

const noticesOf = ({ file, gaps, notices }: Reading): Notice[] => [
  ...gaps.map(({ cause, ...gap }): Notice => ({
    file,
    ...gap,
    ...(cause === 'unread' ? { unread: true } : { gap: cause }),
  })),
  ...notices.map((notice) => ({ file, ...notice })),
];

/** Judges the inputs as the components of release `to` would, and plans the way there. Throws an `InputError`. */
export function runCheck(
  inputs: Input[],
  releases: Releases,
  rules: CheckRules,
  judgeWorkloads?: WorkloadJudge,
): Report {
  const index = new RuleIndex(rules);
  const route = routeOf(index, releases);
  const { from, to, platform } = route;

  const metrics = inputs.flatMap((input) => readMetrics(input, index, from) ?? []);
  const readings = [...readInputs(inputs, (name) => index.resembles(name)), ...metrics];
  const processes = readings.flatMap((reading) => reading.processes);
  const receivers = receiversOf(index, processes);
  const gates = gateFindings(route, receivers);
  const options = optionFindings(route, receivers);

  const order = new Map(inputs.map(({ file }, position) => [file, position]));
  const inOrder = <T extends { file: string; line: number }>(items: T[]) =>
    items.sort((a, b) => order.get(a.file)! - order.get(b.file)! || a.line - b.line);
  const settings = { findings: inOrder(gates.findings), options: inOrder(options.findings), receivers };
  if (from) proveEdits(route, settings, readings);
  const manifests = from ? judgeWorkloads?.(inputs, route, settings) : undefined;
  const workloads = inOrder([...(manifests?.workloads ?? []), ...inputs.flatMap((one) => requestedApis(one, route))]);

  const notices = [...readings.flatMap(noticesOf), ...(manifests?.notices ?? [])];
  const unclear = new Set(notices.filter(({ gap, unread }) => gap ?? unread).map(({ file }) => file));
  const judged = new Set(readings.filter(({ outcome }) => outcome === 'judged').map(({ file }) => file));
  const foreign = readings.flatMap(({ skipped }) => skipped.map((one) => ({ ...one, gate: cutName(index, one.gate) })));
  const own = metrics.filter(({ processes }) => !isProviders(route, processes[0]!));
  const defaults = defaultChanges(route, receivers, settings.findings);
  return {
    to: to.version,
    from: from?.version ?? null,
    platform,
    target: platformLabel(rules.platforms, { platform, version: to.version }),
    judgedBy: { from: from?.observed ?? null, to: to.observed },
    running: metrics.find(({ release }) => release)?.release ?? null,
    files: inputs.map(({ file }) => ({
      file,
      outcome: unclear.has(file)
        ? 'not-understood'
        : judged.has(file) || manifests?.files.has(file)
          ? 'judged'
          : 'not-ours',
    })),
    checked: { gates: gates.findings.length, options: options.checked, objects: manifests?.objects ?? 0 },
    ...settings,
    readings,
    workloads,
    unseen: own.length > 0 ? [...new Set(own.flatMap(({ refusedBy }) => refusedBy(to)))].sort() : null,
    skipped: inOrder([...foreign, ...gates.skipped]),
    defaultChanges: defaults,
    plan: planOf(route, { ...settings, workloads }, defaults),
    notices: [
      ...notices,
      ...route.notices(receivers),
      ...(!from && receivers.length === 0 && inputs.some(({ text }) => mayHoldManifests(text)) ? [NEEDS_FROM] : []),
      ...platformNotices(route, [...settings.findings, ...settings.options]),
    ],
  };
}
