import { difference, groupBy, uniq, uniqBy } from 'es-toolkit';
import { COMPONENTS } from '@/lib/input/model';
import { kubeadmId } from '@/lib/lifecycle/state';
import type { Receiver } from '@/lib/rules/model';
import { SWITCHES, switchNamed } from '@/lib/rules/switches';
import type { GateFinding, Report } from './model';
import { errorsFirst, isDoubted, unclearIn } from './report/summary';
import { optionParam, optionScript } from './share-options';

interface Shared {
  to: string | null;
  from: string | null;
  /** A script that gives the shared settings again. */
  text: string;
  /** How many findings on workloads, and files that were not understood, the link leaves out. */
  omitted: number;
}

// A mistyped setting may have swallowed other text, so only what has one of these shapes goes in or comes out.
const NAME = /^(kubeadm-|kube:)?[A-Za-z]\w{0,79}$/;
const BOOLEAN = /^(true|false|yes|no|on|off|[01tfyn]|)$/i;
const RELEASE = /^(kube=)?v?\d\.\d{1,3}(\.\d{1,3})?$/;
const API = /^(api\/[a-z]+|[a-z\d.]{1,60}\/v\w{1,10})(=true|=false)?$/;
const INVALID = 'invalid';
/** Stands for a name that is too mangled to share. */
const MISTYPED = 'Mistyped';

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

const isConditional = (finding: GateFinding): boolean => isDoubted(finding) && Boolean(finding.setting.doubt);

function pairOf({ gate, value, component, code, link, setting }: GateFinding, { dropsGates }: Receiver): string[] {
  if (setting.kind === 'flag' || setting.ignored) return [];
  const isBoolean = BOOLEAN.test(value) || /^(~|null)$/i.test(value);
  const isKept = NAME.test(gate) && (isBoolean || link !== null);
  // The name is judged before the value, so a refused value needs a name that every release takes.
  const isTaken = isKept && (link !== null || dropsGates || switchNamed(gate));
  const name = code === INVALID && !isTaken ? SWITCHES[0].name : isKept ? gate : MISTYPED;
  // A YAML boolean such as `yes` would be refused in a flag.
  const shared = code === INVALID || (isKept && !isBoolean) ? INVALID : String(/^([1ty]|on)/i.test(value));
  return [`${component === 'kubeadm' ? KUBEADM : ''}${name}=${shared}`];
}

const isKubeletFile = ({ component, gates }: Receiver): boolean => component === 'kubelet' && Boolean(gates[0]?.type);

/** `kubelet=A=true,B=false;flag=value`, for the findings of one process or of one kubelet's files. */
function paramOf(findings: GateFinding[], receiver: Receiver): string[] {
  const { component } = findings[0]!;
  const pairs = findings.flatMap((finding) => pairOf(finding, receiver));
  const given = [
    ...receiver.versionFlags.flatMap(({ name, value }) => (value ?? '').split(',').map((one) => [name, one])),
    ...(receiver.apis ?? []).map(({ name, value }) => ['runtime-config', value ? `${name}=${value}` : name]),
    ...(receiver.dropsGates ? [['config', '']] : []),
  ] as [string, string][];
  const flags = given.flatMap(([flag, value]) =>
    value.includes('$') ? [] : FLAGS[flag]!(value).map((kept) => `${flag}=${kept}`),
  );
  const more = findings.some((one) => one.code === 'dependency' && isDoubted(one) && !isConditional(one));
  const marks = [...(more ? [MORE] : []), ...(findings.every(isConditional) ? [MAYBE] : [])];
  // An installer that shows its API versions beside the gates of all components stands for its API server.
  const all = receiver.apis ? 'kube-apiserver' : 'gates';
  const key = isKubeletFile(receiver) ? KUBELET_FILE : component === 'kubeadm' ? 'gates' : (component ?? all);
  return pairs.length + flags.length > 0 ? [`${key}=${[pairs.join(), ...flags, ...marks].join(';')}`] : [];
}

function gateParams({ findings, receivers }: Report): [failing: string[], others: string[]] {
  const receiverOf = ({ process }: GateFinding) => receivers[process]!;
  // One process may be judged on both values of a gate. In one flag, the second would hide the first.
  const repeats = new Set(
    difference(
      findings,
      uniqBy(findings, ({ process, gate }) => `${process} ${gate}`),
    ),
  );
  const groups = groupBy(findings, (finding) => {
    const receiver = receiverOf(finding);
    if (isConditional(finding)) return `${finding.process} ${finding.component} doubted`;
    return receiver.merge && isKubeletFile(receiver)
      ? `kubelet ${receiver.merge.kubelet}`
      : `${finding.process} ${finding.component} ${repeats.has(finding)}`;
  });
  const paramsOf = (all: GateFinding[][]) => all.flatMap((own) => paramOf(own, receiverOf(own[0]!)));
  const failing = Object.values(groups).filter((own) => own.some(({ severity }) => severity === 'error'));
  return [paramsOf(failing), paramsOf(Object.values(groups))];
}

/** The fragment of a share link: the releases, what each process is given, and how much is left out. */
export function shareFragment(report: Report): string {
  const [failing, gates] = gateParams(report);
  const options = uniq(
    errorsFirst(report.options).map((one) => `option=${optionParam(one)}${isDoubted(one) ? `;${MAYBE}` : ''}`),
  );
  const kept = gates.length > MOST_PROCESSES ? uniq([...failing, ...gates]).slice(0, MOST_PROCESSES) : gates;
  const omitted = report.workloads.length + unclearIn(report, 'gap') + unclearIn(report, 'unread');
  const releaseParam = (key: 'to' | 'from') =>
    report[key] ? [`${key}=${report.platform ? `${report.platform}:` : ''}${report[key]}`] : [];
  const rest = [...options.slice(0, MOST_PROCESSES), ...(omitted > 0 ? [`omitted=${omitted}`] : [])];
  return [...releaseParam('to'), ...releaseParam('from'), ...kept, ...rest].join('&');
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
  const scripts = [...params].flatMap(([key, param]) => {
    const isGates = ['gates', KUBELET_FILE, ...COMPONENTS].includes(key);
    const own = key === 'option' ? optionScript(param) : isGates ? scriptOf(key, param) : [];
    return own.map((script) => (param.endsWith(`;${MAYBE}`) ? `if [ "$VERSION_FITS" ]; then\n${script}\nfi` : script));
  });
  const omitted = Number(params.get('omitted')) || 0;
  // An empty line keeps two processes' flags apart.
  return { to: params.get('to'), from: params.get('from'), text: scripts.join('\n\n'), omitted };
}
