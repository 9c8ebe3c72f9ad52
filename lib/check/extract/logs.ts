import type { Collector } from './collector';
import { matchAt, part, rewritten, type Excerpt } from './excerpt';
import { MESSAGE, messagesIn, type Message } from './messages';
import { inside, type Place } from './place';
import { componentRun, isInstaller, projectIn } from './vocabulary';

/** A comment, or a script that looks for the message. */
const QUOTES_A_MESSAGE = /^\s*(?:#|\/\/)|\be?grep\b/;
/** The journal's tag, a JSON log's field, and the prefixes of `kubectl logs` and Compose. */
const WRITER =
  /([\w.-]{1,99})\[\d+\]: |"(?:SYSLOG_IDENTIFIER|_COMM|_SYSTEMD_UNIT|container(?:_name)?|component)" ?: ?"([\w-]+)[\w.-]*"|\[pod\/[\w.-]+\/([\w-]+)\]|^([a-z][\w-]*?)(?:[-_]\d+)? +\| /;
const KUBELET_WORDS = /flags-based config|kubelet (?:flags|config)|kubelet\.go|KubeletConfiguration/;
const KUBEADM_WORDS = /feature-gate key|valid feature name/;
/** Kubernetes exits on a name that it does not know. OpenShift's builds only warn, since it has gates of its own. */
const OPENSHIFT_WORDS = /\bW\d{4} .{0,60}feature_gate\.go:\d+\] unrecognized feature gate/;
/** A flag that only one component dumps. */
const OWN_FLAGS = Object.entries({ 'kube-proxy': 'FLAG: --proxy-mode=', kubelet: 'FLAG: --max-pods=' });
/** A program may name itself at the start of its message. */
const SIGNATURE = /\.go:\d+\] \\*"?([\w-]+)[:/]/;
/** A container's last words stand under its image, in a Pod's status and in `kubectl describe`. */
const IMAGE = /^[ -]*(?:Image|image): +["']?([^\s"']+)/gm;
const LONGEST_LINE = 65_536;

function writerOf(line: string, before: string): string {
  if (KUBEADM_WORDS.test(line)) return 'kubeadm';
  if (OPENSHIFT_WORDS.test(line)) return 'OpenShift';
  const named = WRITER.exec(line)?.slice(1).find(Boolean) ?? '';
  // A tag such as `sh` or `docker` only passes on what another program wrote.
  if (componentRun(named) || projectIn(named)) return named;
  if (KUBELET_WORDS.test(line)) return 'kubelet';
  if (isInstaller(named)) return named;
  const project = projectIn(SIGNATURE.exec(line)?.[1] ?? '');
  if (project) return project;
  return /^\s/.test(line) ? ([...before.matchAll(IMAGE)].at(-1)?.[1] ?? '') : '';
}

const keyOf = ({ entries, flag }: Message): string =>
  [...entries.map(({ name, value }) => `${name}=${value}`).sort(), flag?.name, flag?.value.text].join();

/** The messages of each start of each program. A flag that is dumped again begins another start. */
class Starts {
  readonly all: { writer: string; messages: Message[] }[] = [];
  private readonly dumps = new Map<string, { messages: Message[]; flags: Set<string> }>();

  add(writer: string, message: Message): void {
    if (!message.dumped) return void this.all.push({ writer, messages: [message] });
    if (!message.flag && message.entries.length === 0) return;
    const flag = message.flag?.name ?? '';
    if (this.dumps.get(writer)?.flags.has(flag) !== false) {
      this.dumps.set(writer, { messages: [], flags: new Set() });
      this.all.push({ writer, messages: this.dumps.get(writer)!.messages });
    }
    this.dumps.get(writer)!.messages.push(message);
    this.dumps.get(writer)!.flags.add(flag);
  }
}

/** A component that crashes says the same at every start, and often twice. */
function collect(starts: Starts, around: Place, collector: Collector): void {
  const said = new Set<string>();
  for (const { writer, messages } of starts.all) {
    const entries = messages.flatMap((message) => message.entries);
    const key = `${writer} ${messages.map(keyOf).join(' ')}`;
    const isKnown = entries.every(({ name, value, nameOnly }) =>
      said.has(`${writer} ${name}=${nameOnly ? '' : value}`),
    );
    if (said.has(key) || (isKnown && entries.length === 1 && !messages.some(({ flag }) => flag))) continue;
    said.add(key).add(`${writer} ${keyOf({ start: 0, end: 0, entries })}`);
    for (const { name, value } of entries) said.add(`${writer} ${name}=${value}`).add(`${writer} ${name}=`);

    const place = { ...(writer ? inside(around, writer, 'program') : inside(around, '')), running: true };
    collector.add(place, '--feature-gates', { entries, loose: messages.some(({ loose }) => loose) });
    for (const { name, value } of messages.flatMap(({ flag }) => flag ?? [])) collector.addFlag(place, name, value);
  }
}

/** Reads the components' own errors and start-up dumps, wherever they stand, and gives the text without them. */
export function readLogs(source: Excerpt, place: Place, collector: Collector): Excerpt {
  const { text } = source;
  const finder = new RegExp(MESSAGE, 'g');
  const lineEnd = (at: number) => text.indexOf('\n', at) + 1 || text.length;
  const dumping = OWN_FLAGS.filter(([, flag]) => text.includes(flag));
  const onlyWriter = dumping.length === 1 ? dumping[0]![0] : '';
  const starts = new Starts();
  const rest: string[] = [];
  let kept = 0;
  for (let found = matchAt(finder, text, 0); found;) {
    const start = text.lastIndexOf('\n', found.index) + 1;
    let line = part(source, start, lineEnd(found.index));
    // A terminal, or YAML, may have wrapped the message.
    if (messagesIn(line).length === 0) line = part(source, start, lineEnd(start + line.text.length));
    const messages = QUOTES_A_MESSAGE.test(line.text.slice(0, found.index - start)) ? [] : messagesIn(line);
    const writer = writerOf(line.text.slice(0, LONGEST_LINE), text.slice(Math.max(0, start - LONGEST_LINE), start));
    for (const message of messages) {
      starts.add(writer || onlyWriter, message);
      rest.push(
        text.slice(kept, start + message.start),
        line.text.slice(message.start, message.end).replace(/\w/g, 'x'),
      );
      kept = start + message.end;
    }
    found = matchAt(finder, text, Math.max(lineEnd(found.index), kept));
  }
  collect(starts, place, collector);
  return kept === 0 ? source : rewritten(source, rest.join('') + text.slice(kept));
}
