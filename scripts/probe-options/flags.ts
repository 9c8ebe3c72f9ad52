import type { OptionComponent } from '@/lib/lifecycle/options';
import { unexpected, type Binaries } from './binaries';
import type { Sighting } from './record';

/** With these a component logs every flag that it has, hidden ones too, and then fails its own validation. */
export const INVALID = {
  'kube-apiserver': ['--secure-port=-1', '--bind-address=127.0.0.1', '--advertise-address=127.0.0.1', '--cert-dir=.'],
  'kube-controller-manager': ['--secure-port=-1'],
  'kube-scheduler': ['--secure-port=-1'],
  kubelet: ['--oom-score-adj=5000'],
  'kube-proxy': ['--oom-score-adj=5000'],
} satisfies Partial<Record<OptionComponent, string[]>>;

type Component = keyof typeof INVALID;
export const FLAG_COMPONENTS = Object.keys(INVALID) as Component[];

/** Each flag that `--help` shows, with its text. */
function helpOf(binaries: Binaries, component: Component): Map<string, string> {
  const entries = binaries.run(component, ['--help']).output.split(/^(?: {6}| {2}-\w, )--/m);
  // A blank line and an unindented one begin the next section, whose title is not the flag's.
  return new Map(entries.slice(1).map((entry) => [/^[\w-]+/.exec(entry)![0], entry.split(/\n\n(?=\S)/)[0]!]));
}

/** What a hidden flag says when it is set. It says nothing to a value that it cannot parse. */
function warningOf(binaries: Binaries, component: Component, name: string, value: string): string {
  for (const attempt of [value, '1']) {
    const { output } = binaries.run(component, [`--${name}=${attempt}`, '--help']);
    if (!output.includes('invalid argument')) return /Flag --\S+ has been deprecated.*/.exec(output)?.[0] ?? '';
  }
  return '';
}

function deprecationIn(text: string): Sighting['deprecation'] {
  if (!/DEPRECATED(?! - default)|has been deprecated,|\s\s\[?Deprecated\b|This flag is deprecated/.test(text)) return;
  const forConfig = /should be set via the config file|ignored if a config file/.test(text.replace(/\s+/g, ' '));
  return forConfig && !/will be removed/i.test(text) ? 'prefersConfigFile' : 'deprecated';
}

/** Whether the parser knows the flag. `--help` ends the run, whatever the value. */
const hasFlag = (binaries: Binaries, component: OptionComponent, name: string): boolean =>
  !binaries.run(component, [`--${name}=1`, '--help']).output.includes(`unknown flag: --${name}`);

/** A few kubelets fail before they log their flags. They are asked about each of `known` that `--help` lacks. */
export function probeFlags(binaries: Binaries, component: Component, known: string[]): Sighting[] {
  const { output } = binaries.run(component, [...INVALID[component], '-v=2']);
  const help = helpOf(binaries, component);
  if (help.size === 0) throw unexpected(`${component}'s flags`, output);
  const logged = new Map([...output.matchAll(/FLAG: --([\w-]+)="(.*)"$/gm)].map(([, name, value]) => [name!, value!]));
  const hidden = () => known.filter((name) => !help.has(name) && hasFlag(binaries, component, name));
  // Some log a name with underscores that they take with dashes, and a few take only the underscores.
  const spelled = (name: string) => {
    const dashed = name.replaceAll('_', '-');
    return dashed === name || hasFlag(binaries, component, dashed) ? dashed : name;
  };
  return (logged.size > 0 ? [...logged.keys()] : [...help.keys(), ...hidden()]).map((name) => ({
    component,
    kind: 'flag',
    name: spelled(name),
    deprecation: deprecationIn(help.get(name) ?? warningOf(binaries, component, name, logged.get(name) ?? '1')),
  }));
}

export function probeAdmissionPlugins(binaries: Binaries): Sighting[] {
  const text = helpOf(binaries, 'kube-apiserver').get('enable-admission-plugins') ?? '';
  const names = /list of admission plugins:([^.]+)\./.exec(text)?.[1]?.match(/\w+/g);
  if (!names) throw unexpected('admission plugins', text);
  return names.map((name) => ({ component: 'kube-apiserver', kind: 'admission-plugin', name }));
}
