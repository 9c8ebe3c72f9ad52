import { compact, groupBy, uniq } from 'es-toolkit';
import { canIUse } from './can-i-use';
import { celReader } from './cel';
import type { Cluster, FieldRules, Use } from './model';
import { isHarmless } from './outcome';
import { compareVersions } from '@/lib/lifecycle/version';
import { isDowngrade } from '@/lib/lifecycle/way';
import { CODES } from '@/lib/rules/codes';
import { booleanOf } from '@/lib/rules/gate-list';
import { locationOf, type Notice } from '@/lib/text/places';
import { describeChosen, listed } from '@/lib/text/wording';
import { gatePath } from '@/lib/urls';
import { mayHoldManifests, type WorkloadJudge } from '@/lib/check/check';
import type { GateFinding, OptionFinding, Report, WorkloadFinding } from '@/lib/check/model';
import type { Route } from '@/lib/check/plan/route';

type Settings = Pick<Report, 'findings' | 'options' | 'receivers'>;

/** A gate or an API version that the input's configs turn on. */
interface Switch {
  name: string;
  file: string;
  line: number;
}

function switchesIn({ findings, receivers }: Settings): { cluster: Cluster; switches: Switch[] } {
  const gates = findings.filter(
    ({ code, component }) => code !== 'ignored' && code !== 'invalid' && component !== 'kubeadm',
  );
  const [on, off] = [true, false].map((value) =>
    gates.filter((one) => (booleanOf(one.value) ?? /^(y|on)/i.test(one.value)) === value),
  );
  const apis = receivers.flatMap(({ file, options }) =>
    options.flatMap(({ kind, name, value, line }) =>
      kind === 'runtime-config' && booleanOf(value) !== false ? { name: name.split('/', 2).join('/'), file, line } : [],
    ),
  );
  return {
    // Of several clusters' configs, a manifest is meant for one that has its gates on.
    cluster: {
      gates: Object.fromEntries([...off!.map(({ gate }) => [gate, false]), ...on!.map(({ gate }) => [gate, true])]),
      apiVersions: uniq(apis.map(({ name }) => name)),
    },
    switches: [...on!.map(({ gate: name, file, line }) => ({ name, file, line })), ...apis],
  };
}

const placesOf = (places: { file: string; line: number }[]): string => describeChosen(uniq(places.map(locationOf)));

const FATES: Record<string, string> = {
  dropped: 'silently drops it',
  'node-refused': 'accepts it, and its nodes then cannot start the Pod',
  'not-served': 'no longer serves it',
  'unknown-field': 'no longer has this field',
};

function findingOf(route: Route, use: Use, running: boolean, switches: Switch[]): WorkloadFinding | null {
  const { stops } = route;
  const { file, line, apiVersion, kind, name, path, label, gates, outcomes, successor, isDefault } = use;
  const works = ({ version }: { version: string }) =>
    outcomes[version] === 'works' && !use.ineffective.includes(version);
  const stop = stops.findIndex((one) => !works(one));
  if (stop <= 0) return null;
  const [before, { version }] = [stops[stop - 1]!, stops[stop]!];
  const fate = outcomes[version] === 'works' ? 'stores it, to no effect' : (FATES[outcomes[version]!] ?? 'refuses it');
  const isOver = works(route.to);
  const isReady = successor && compareVersions(successor.from, before.minor) <= 0;
  const step = successor
    ? `Move it to ${successor.apiVersion} ${isReady ? `before the move to ${version}` : `once that is served, which by default is from ${successor.from}`}.`
    : `${isDefault ? 'Delete it, which changes nothing,' : 'Do without it'} before the move to ${version}.`;
  const behind = switches.filter((one) => one.name === apiVersion || gates.includes(one.name));
  const fix = compact([
    step,
    use.instead,
    behind.length > 0 && `It is turned on at ${placesOf(behind)}: change the two together.`,
  ]).join(' ');
  const code = 'workload-breaks';
  return {
    ...{ kind: 'workload', code, verdict: CODES[code].verdict, severity: 'error', basis: stops[stop]!.basis },
    ...{ label, object: { apiVersion, kind, name }, path, gates, component: null, file, line, running },
    statement: `It works on ${stops[0]!.version}, but ${version} ${fate}.${isOver ? ` It works again on ${route.to.version}.` : ''}`,
    ...{
      fix,
      since: version,
      goneBy: version,
      safeFrom: null,
      link: gates[0] ? gatePath(gates[0]) : null,
      upstream: null,
    },
    changes: [{ action: 'correct', stop, when: 'on-arrival', edits: {}, message: fix }],
  };
}

/** Advice to change a gate or an API version names the manifests that use it. */
function nameUsers(finding: GateFinding | OptionFinding, usersOf: (name: string) => Use[]): void {
  const own = 'gate' in finding ? finding.gate : finding.name;
  let { fix } = finding;
  finding.changes = finding.changes.map((change) => {
    const names = change.unserves ?? [own];
    const users = names.flatMap(usersOf);
    // Deleting what is on anyway takes nothing from a manifest.
    if (users.length === 0 || (change.action === 'delete' && finding.safeFrom)) return change;
    const message = `${change.message} The manifests at ${placesOf(users)} use ${listed(names)}: change them with it.`;
    fix = fix?.replace(change.message, () => message) ?? null;
    return { ...change, message };
  });
  finding.fix = fix;
}

/** The manifests' uses that work on the running release, under the input's configs, and break on the way. */
export const judgeWorkloads: WorkloadJudge = (inputs, route, settings) => {
  const manifests = inputs.filter(({ text }) => mayHoldManifests(text)).map((input) => ({ ...input, optional: true }));
  const { cluster, switches } = switchesIn(settings);
  const on = route.stops.map(({ version }) => version).sort(compareVersions);
  const rules = route.index.rules as FieldRules;
  // No release takes less CEL than the one before it.
  const readCel = isDowngrade(route.stops[0]!, route.to) ? celReader(rules.cel) : undefined;
  const answer = canIUse(manifests, { on, cluster, platform: route.platform }, rules, readCel);

  const running = new Set(inputs.filter((input) => input.running).map(({ file }) => file));
  const workloads = compact(answer.uses.map((use) => findingOf(route, use, running.has(use.file), switches)));
  const needs = answer.uses.flatMap((use) => [use.apiVersion, ...use.gates].map((name) => ({ name, use })));
  const users = groupBy(needs, ({ name }) => `=${name}`);
  for (const finding of [...settings.findings, ...settings.options])
    nameUsers(finding, (name) => users[`=${name}`]?.map(({ use }) => use) ?? []);

  const foreign = new Set(answer.notJudged.map(({ file }) => file));
  // A kubeconfig has an unknown kind too, but no name.
  const notices = answer.notJudged
    .filter(({ cause, name }) => !isHarmless(cause) && (cause !== 'unknown-kind' || name !== null))
    .map(({ file, line, cause, reason }): Notice => ({
      file,
      line,
      message: `Not judged as a workload. ${reason}`,
      gap: cause,
    }));
  const files = new Set([
    ...manifests.map(({ file }) => file).filter((file) => !foreign.has(file)),
    ...answer.uses.map(({ file }) => file),
  ]);
  return { workloads, objects: answer.objects, files, notices };
};
