import { difference, groupBy, uniqBy } from 'es-toolkit';
import { kubeadmId } from '@/lib/lifecycle/state';
import { isYamlTrue } from './extract/values';
import { COMPONENTS, VERDICTS, type Finding, type Process, type Report } from './model';

export interface Shared {
  to: string | null;
  from: string | null;
  /** A script that gives the shared settings again. */
  text: string;
}

// A mistyped setting may have swallowed other text, so only what has one of these shapes goes in or comes out.
const NAME = /^(kubeadm-|kube:)?[A-Za-z]\w{0,79}$/;
const BOOLEAN = /^(true|false|yes|no|on|off|[01tfyn]|)$/i;
const RELEASE = /^(kube=)?v?\d\.\d{1,3}(\.\d{1,3})?$/;
const API = /^(api\/[a-z]+|[a-z.]{1,60}\/v\w{1,10})(=true|=false)?$/;
const INVALID = 'invalid';

const KUBEADM = kubeadmId('');
const KUBELET_FILE = 'kubelet-file';
const MOST_PROCESSES = 100;

/** The other flags that verdicts depend on, each with what is kept of one of its values. */
const FLAGS: Record<string, (value: string) => string[]> = {
  'emulated-version': (value) => [RELEASE.test(value) ? value : INVALID],
  'min-compatibility-version': (value) => [RELEASE.test(value) ? value : INVALID],
  'runtime-config': (value) => (API.test(value) ? [value] : []),
  config: () => ['FILE'],
};
/** Stands for gates that were out of sight, and might have met a dependency. */
const MORE = 'more';
/** Stands for a condition that may keep a refused setting from its component. */
const MAYBE = 'maybe';

const isDoubted = ({ verdict, severity }: Finding): boolean =>
  severity === 'warning' && VERDICTS[verdict].severity === 'error' && verdict !== 'dependency';

function pairOf({ gate, value, component, verdict, link }: Finding): string[] {
  const isBoolean = BOOLEAN.test(value) || /^(~|null)$/i.test(value);
  if (!NAME.test(gate) || !(isBoolean || link || verdict === INVALID)) return [];
  const readable = verdict !== INVALID && isBoolean;
  // A YAML boolean such as `yes` would be refused in a flag.
  const shared = readable ? String(isYamlTrue(value) || /^[1t]$/i.test(value)) : INVALID;
  return [`${component === 'kubeadm' ? KUBEADM : ''}${gate}=${shared}`];
}

const isKubeletFile = ({ receiver, assignments }: Process): boolean =>
  receiver.component === 'kubelet' && Boolean(assignments[0]?.entries[0]?.type);

/** `kubelet=A=true,B=false;flag=value`, for the findings of one process or of one kubelet's files. */
function paramOf(findings: Finding[], process: Process): string[] {
  const { component } = findings[0]!;
  const pairs = findings.flatMap(pairOf);
  const given: Process['flags'] = {
    ...process.flags,
    'emulated-version': process.emulatedVersions.map(({ value }) => value ?? ''),
    config: findings.some(({ verdict }) => verdict === 'ignored') ? [''] : [],
  };
  const flags = Object.entries(FLAGS).flatMap(([flag, keep]) => {
    const values = (given[flag] ?? []).flatMap((value) => value.split(',')).filter((value) => !value.includes('$'));
    return values.flatMap(keep).map((value) => `${flag}=${value}`);
  });
  const more = findings.some(({ verdict, severity }) => verdict === 'dependency' && severity === 'warning');
  const marks = [...(more ? [MORE] : []), ...(findings.every(isDoubted) ? [MAYBE] : [])];
  const key = isKubeletFile(process) ? KUBELET_FILE : component && component !== 'kubeadm' ? component : 'gates';
  return pairs.length + flags.length > 0 ? [`${key}=${[pairs.join(), ...flags, ...marks].join(';')}`] : [];
}

/** The fragment of a share link: the releases, and what each process is given. */
export function shareFragment({ to, from, findings, processes }: Report): string {
  const processOf = ({ process }: Finding) => processes[process - 1]!;
  // One process may be judged on both values of a gate. In one flag, the second would hide the first.
  const repeats = new Set(
    difference(
      findings,
      uniqBy(findings, ({ process, gate }) => `${process} ${gate}`),
    ),
  );
  const groups = groupBy(findings, (finding) => {
    const process = processOf(finding);
    const merged = process.merge && isKubeletFile(process);
    if (isDoubted(finding)) return `${finding.process} ${finding.component} doubted`;
    return merged
      ? `kubelet ${process.merge!.kubelet}`
      : `${finding.process} ${finding.component} ${repeats.has(finding)}`;
  });
  const params = Object.values(groups).flatMap((own) => paramOf(own, processOf(own[0]!)));
  const kept = params.length > MOST_PROCESSES ? [...new Set(params)].slice(0, MOST_PROCESSES) : params;
  return [`to=${to}`, ...(from ? [`from=${from}`] : []), ...kept].join('&');
}

function scriptOf(key: string, param: string): string[] {
  const [list = '', ...options] = param.replace('@', ';emulated-version=').split(';');
  const pairs = list
    .split(',')
    .map((pair) => pair.split('='))
    .filter(
      ([name = '', value, ...rest]) =>
        NAME.test(name) && rest.length === 0 && value !== undefined && (BOOLEAN.test(value) || value === INVALID),
    );
  const more = options.includes(MORE);
  if (key === KUBELET_FILE) {
    const lines = [...new Map([...(pairs as [string, string][]), ...(more ? [['$MORE', 'true'] as const] : [])])];
    const gates = lines.map(([name, value]) => `  ${name}: ${value}\n`).join('');
    return gates ? [`cat > config.yaml <<EOF\nkind: KubeletConfiguration\nfeatureGates:\n${gates}EOF`] : [];
  }
  const gates = [...pairs.map((pair) => pair.join('=').replace(KUBEADM, '')), ...(more ? ['$MORE'] : [])].join();
  const flags = Object.entries(FLAGS).flatMap(([flag, keep]) =>
    options
      .filter((option) => option.startsWith(`${flag}=`))
      .flatMap((option) => keep(option.slice(flag.length + 1)))
      .map((value) => `--${flag}=${value}`),
  );
  if (!gates && flags.length === 0) return [];
  const program = list.startsWith(KUBEADM) ? ['kubeadm init'] : key === 'gates' ? [] : [key];
  return [[...program, ...(gates ? [`--feature-gates=${gates}`] : []), ...flags].join(' ')];
}

export function readShared(fragment: string): Shared {
  const params = new URLSearchParams(fragment.replace(/^#/, ''));
  const scripts = [...params]
    .filter(([key]) => ['gates', KUBELET_FILE, ...COMPONENTS].includes(key))
    .flatMap(([key, param]) =>
      scriptOf(key, param).map((script) =>
        param.endsWith(`;${MAYBE}`) ? `if [ "$VERSION_FITS" ]; then\n${script}\nfi` : script,
      ),
    );
  // An empty line keeps two processes' flags apart.
  return { to: params.get('to'), from: params.get('from'), text: scripts.join('\n\n') };
}
