// Compares the check with real binaries on every flag, admission plugin and API version that any release has:
// npm run differential:options -- FOLDER…
import { setPriority } from 'node:os';
import { parseArgs } from 'node:util';
import { uniq } from 'es-toolkit';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { runCheck } from '@/lib/check/check';
import type { OptionComponent, OptionKind } from '@/lib/lifecycle/options';
import { VERSION_FLAGS } from '@/lib/rules/emulation';
import { rulesOf } from '@/lib/rules/facts';
import { runtimeConfigRunner } from '@/scripts/probe-options/api-versions';
import { openBinaries, unexpected, type Binaries } from '@/scripts/probe-options/binaries';
import { FLAG_COMPONENTS, INVALID } from '@/scripts/probe-options/flags';
import { measureFlags } from './speed/flags';

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { port: { type: 'string', default: '16443' }, speed: { type: 'boolean' } },
});
const rules = rulesOf(buildCatalog(readBundle(), []));

/** The check takes these, since it cannot tell which build a command is for. Linux binaries are no judge of them. */
const WINDOWS_ONLY =
  /^(windows-(service|priorityclass)|source-vip|network-name|enable-dsr|root-hnsendpoint-name|forward-healthcheck-vip)$/;
const PLUGIN_FLAGS = ['enable-admission-plugins', 'disable-admission-plugins', 'admission-control'];
/** No release has these. Each run ends in one, so that nothing starts. */
const [NO_FLAG, NO_PLUGIN] = ['no-such-flag', 'NoSuchPlugin'];

const dashed = (name: string) => name.replaceAll('_', '-');

/** Five, evenly spaced. */
const sample = (names: string[]) => names.filter((_, index) => index % Math.ceil(names.length / 5) === 0);

interface Trial {
  component: OptionComponent;
  kind: OptionKind;
  name: string;
  argument: string;
  refused: boolean;
}

const namesOf = (kind: OptionKind, component?: OptionComponent): string[] =>
  uniq(
    rules.options.options.flatMap((one) =>
      one.kind === kind && one.component === (component ?? one.component) && !WINDOWS_ONLY.test(one.name)
        ? one.name
        : [],
    ),
  );

/** A parser stops at its first fault and names it, so one run vouches for all the flags before that one. */
function flagTrials(binaries: Binaries, component: OptionComponent): Trial[] {
  const own = namesOf('flag', component);
  const others = namesOf('flag').filter((name) => !own.includes(name));
  const underscored = sample(own.filter((name) => name.includes('-'))).map((name) => name.replaceAll('-', '_'));
  const names = uniq([...own, ...sample(others), ...underscored, NO_FLAG]);
  // Most types of flag can parse 0. The check judges the value of those that name a release.
  const argumentOf = (name: string) => `--${name}=${VERSION_FLAGS.has(dashed(name)) ? binaries.minor : 0}`;
  const unknown = new Set<string>();
  for (let rest = names; rest.length > 0;) {
    const { output } = binaries.run(component, rest.map(argumentOf));
    const [, lacked, withBadValue] =
      /unknown flag: --([\w-]+)|invalid argument \\?"[\d.]+\\?" for \\?"(?:-\w, )?--([\w-]+)/.exec(output) ?? [];
    const stop = rest.findIndex((name) => name === lacked || [name, dashed(name)].includes(withBadValue!));
    if (stop < 0) throw unexpected(`${component}'s flags`, output);
    if (lacked) unknown.add(lacked);
    rest = rest.slice(stop + 1);
  }
  return names.map((name) => ({
    component,
    kind: 'flag',
    name,
    argument: argumentOf(name),
    refused: unknown.has(name),
  }));
}

/** The server's validation names every plugin that it lacks. The facts came from `--help`, another witness. */
function pluginTrials(binaries: Binaries, flag: string): Trial[] {
  const [component, kind] = ['kube-apiserver', 'admission-plugin'] as const;
  const names = [...namesOf(kind), NO_PLUGIN];
  const { output } = binaries.run(component, [...INVALID[component], `--${flag}=${names.join(',')}`]);
  const unknown = Array.from(output.matchAll(/plugin \\?"(\w+)\\?" is unknown/g), ([, name]) => name);
  if (!unknown.includes(NO_PLUGIN)) throw unexpected(`--${flag}`, output);
  return names.map((name) => ({
    component,
    kind,
    name,
    argument: `--${flag}=${name}`,
    refused: unknown.includes(name),
  }));
}

/** The server names only one version that it lacks, so those that the check takes are tried together first. */
function apiTrials(binaries: Binaries): Trial[] {
  const start = runtimeConfigRunner(binaries);
  const trials = namesOf('api-version').map((name): Trial => {
    const argument = `--runtime-config=${name}=true`;
    return { component: 'kube-apiserver', kind: 'api-version', name, argument, refused: false };
  });
  const taken = trials.filter((trial) => !checkRefuses(trial, binaries.version));
  const vouched = start(taken.map(({ name }) => `${name}=true`)).accepted ? taken : [];
  return trials.map((trial) => {
    if (vouched.includes(trial)) return trial;
    const { accepted, output } = start([`${trial.name}=true`]);
    if (!accepted && !/unknown api groups|has not been registered|invalid key/.test(output))
      throw unexpected(trial.argument, output);
    return { ...trial, refused: !accepted };
  });
}

function checkRefuses({ component, kind, name, argument }: Trial, to: string): boolean {
  const text = JSON.stringify({ command: [component, argument] });
  const { options, findings } = runCheck([{ file: 'flags', text }], { to }, rules);
  const about = [
    ...options.filter((one) => one.kind === kind && dashed(one.name) === dashed(name)),
    ...findings.filter(({ gate }) => gate === `--${dashed(name)}`),
  ];
  return about.some(({ severity }) => severity === 'error');
}

function compare(binaries: Binaries): void {
  const trials = [
    ...FLAG_COMPONENTS.flatMap((component) => flagTrials(binaries, component)),
    ...PLUGIN_FLAGS.flatMap((flag) => pluginTrials(binaries, flag)),
    ...apiTrials(binaries),
  ];
  const disagreements = trials.filter((trial) => trial.refused !== checkRefuses(trial, binaries.version));
  for (const { component, refused, argument } of disagreements)
    console.log(`  ${component} ${binaries.version} ${refused ? 'refuses' : 'accepts'} ${argument}`);
  const refused = trials.filter((trial) => trial.refused).length;
  console.log(
    `${binaries.version}: ${trials.length - refused} accepted, ${refused} refused, ${disagreements.length} disagreements`,
  );
  if (disagreements.length > 0) process.exitCode = 1;
}

if (folders.length === 0 && !options.speed) {
  console.error('Usage: npm run differential:options -- [--speed] [--port N] FOLDER…');
  process.exit(2);
}
if (options.speed) measureFlags(rules);
setPriority(10);
for (const folder of folders) compare(openBinaries(folder, Number(options.port)));
