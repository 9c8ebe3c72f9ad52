import type { Collector } from './collector';
import { readCommand } from './commands';
import { blank, type Excerpt } from './excerpt';
import { addFlag } from './lists';
import { searchMentions } from './mentions';
import { MESSAGE, messagesIn, type Message } from './messages';
import { componentRun, installerRun, programName, projectIn } from './names';
import { apart, belongingTo, owned, type Scope } from './scope';
import { splitWords } from './words';

/** klog; a journal; `ps`, `pgrep -a` and the tree of `systemctl status`; and a shell's trace. */
const REPORT_LINE =
  /^.{0,200}\b[IWEF]\d{4} \d\d:\d\d:\d\d|^(?:\w{3} [ \d]\d |\d{4}-\d\d-\d\d[T ])\d\d:\d\d|^time="|^\{.{0,300}"(?:msg|MESSAGE|log)":|^\s*(?:\S+\s+)?\d+\s.{0,120}\s\d+:\d\d[\d:.]*\s|^[\s│]*[└├]─\s*\d+ |^\s*\d+ +[/a-z]|^\s*Process: \d+ |^\++ \w/;
/** A line of a program's `--help`. */
const HELP = /^ +(?:-\w, )?--[\w-]+(?: \S+)? {3,}[A-Z]/;
/** A comment, or a script that looks for the message. */
const QUOTES_A_MESSAGE = /^\s*(?:#|\/\/)|\be?grep\b/;
/** The journal's tag, a JSON log's field, and the prefixes of `kubectl logs` and Compose. */
const WRITER =
  /([\w.-]{1,99})\[\d+\]: |"(?:SYSLOG_IDENTIFIER|_COMM|_SYSTEMD_UNIT|container(?:_name)?|component)" ?: ?"([\w-]+)[\w.-]*"|\[pod\/[\w.-]+\/([\w-]+)\]|^([a-z][\w-]*?)(?:[-_]\d+)? +\| /;
const KUBELET_WORDS = /flags-based config|kubelet (?:flag|config)|kubelet\.go|KubeletConfiguration/;
/** Kubernetes exits on a name that it does not know. OpenShift's builds only warn, since it has gates of its own. */
const OPENSHIFT_WORDS = /\bW\d{4} .{0,60}feature_gate\.go:\d+\] unrecognized feature gate/;
/** A flag that only one component dumps. */
const OWN_FLAGS = Object.entries({ 'kube-proxy': 'FLAG: --proxy-mode=', kubelet: 'FLAG: --max-pods=' });
/** A container's last words stand under its image, in a Pod's status and in `kubectl describe`. */
const IMAGE = /^[ -]*(?:Image|image): +["']?([^\s"']+)/gm;
const REACH = 8192;

export const isReportFile = (file: string, text: string): boolean =>
  /\.log(\.\d+)?$/.test(file) || /^Name: {2,}\S+\s*\n(?:Namespace|Annotations|Labels): /m.test(text);

function writerOf(line: string, before: () => string, isAboutGates: boolean): string {
  if (/feature-gate key|valid feature name/.test(line)) return 'kubeadm';
  if (OPENSHIFT_WORDS.test(line)) return 'OpenShift';
  const named = WRITER.exec(line)?.slice(1).find(Boolean) ?? '';
  if (componentRun(named) || projectIn(named)) return named;
  if (KUBELET_WORDS.test(line)) return 'kubelet';
  // A tag such as `sh` or `docker` may pass on what a component wrote, but any program has flags.
  if (named && (installerRun(named) || !isAboutGates)) return named;
  const project = projectIn(/\.go:\d+\] \\*"?([\w-]+)[:/]/.exec(line)?.[1] ?? '');
  return project ?? (/^\s/.test(line) ? ([...before().matchAll(IMAGE)].at(-1)?.[1] ?? '') : '');
}

/** The command line in a line of `ps`, a trace or a log. */
function readProcess(line: Excerpt, scope: Scope, found: Collector): void {
  const { text } = line;
  const words = [...text.slice(0, text.indexOf(' --')).matchAll(/[^\s"=]+/g)];
  const known = words.findLast(
    ({ 0: word, index }) =>
      (componentRun(word) ?? installerRun(word)) && text[index - 1] !== '=' && !/\[\d+\]|:$/.test(word),
  );
  const listed = /\s\d+:\d\d[\d:.]*\s+(?!.*\]:? )(?=\S)|^\++ /.exec(text.slice(0, 300));
  const start = known?.index ?? (listed ? listed.index + listed[0].length : -1);
  const end = /(?:msg|MESSAGE|log)"?[=:]"/.test(text)
    ? text.slice(start).search(/(?:\\n)?(?<!\\)"|$/) + start
    : undefined;
  if (start >= 0 && text.includes(' --') && !/\bgrep\b/.test(text))
    readCommand(splitWords(line.slice(start, end), []), scope, found);
  searchMentions(line, scope, found);
}

const keyOf = ({ entries = [], flag }: Message): string =>
  entries
    .map(({ name, value }) => `${name}=${value}`)
    .sort()
    .join() ||
  (flag?.value.text ?? '');

/** Reads what processes report of themselves, wherever it stands, and gives the text without it. */
export function readLogs(source: Excerpt, outer: Scope, found: Collector): Excerpt {
  const { text } = source;
  const running = { ...outer, running: true };
  const dumping = OWN_FLAGS.filter(([, flag]) => text.includes(flag));
  const lineEnd = (at: number) => text.indexOf('\n', at) + 1 || text.length;
  /** The messages of each start of each program. A flag that is dumped again begins another start. */
  const starts: { writer: string; messages: Message[] }[] = [];
  const dumps = new Map<string, Message[]>();
  const rest: string[] = [];
  let kept = 0;
  const takeOut = (from: number, to: number, filler: (taken: string) => string) => {
    rest.push(text.slice(kept, from), filler(text.slice(from, to)));
    kept = to;
  };

  const finder = new RegExp(`${MESSAGE.source}| --[a-z]|kube`, 'g');
  for (let match = finder.exec(text); match; match = finder.exec(text)) {
    const start = text.lastIndexOf('\n', match.index) + 1;
    let line = source.slice(start, lineEnd(match.index));
    const at = line.text.search(MESSAGE);
    // A terminal, or YAML, may have wrapped the message.
    if (at >= 0 && messagesIn(line).length === 0) line = source.slice(start, lineEnd(start + line.text.length));
    const messages = at < 0 || QUOTES_A_MESSAGE.test(line.text.slice(0, at)) ? [] : messagesIn(line);
    if (
      at < 0 &&
      start >= kept &&
      REPORT_LINE.test(line.text.slice(0, 500)) &&
      !(line.text.length > REACH && line.text.startsWith('{'))
    ) {
      readProcess(line.trim(), running, found);
      takeOut(start, start + line.text.length, blank);
    }
    if (start >= kept && HELP.test(line.text)) takeOut(start, start + line.text.length, blank);
    for (const message of messages.filter(({ from }) => start + from >= kept)) {
      const before = () => text.slice(Math.max(0, start - REACH), start);
      const named = writerOf(line.text.slice(0, REACH), before, message.entries?.[0]?.kind !== 'flag');
      const writer = message.writer ?? (named || (dumping.length === 1 ? dumping[0]![0] : ''));
      takeOut(start + message.from, start + message.to, (taken) => taken.replace(/\w/g, 'x'));
      if (message.flag?.value.text === '') continue;
      const dump = message.dumped ? dumps.get(writer) : undefined;
      if (dump?.every(({ flag }) => flag!.name.text !== message.flag!.name.text)) dump.push(message);
      else starts.push({ writer, messages: [message] });
      if (message.dumped && !dump?.includes(message)) dumps.set(writer, starts.at(-1)!.messages);
    }
    finder.lastIndex = Math.max(lineEnd(match.index), kept);
  }

  // A component that crashes says the same at every start, and often twice.
  const said = new Set<string>();
  for (const [index, { writer, messages }] of starts.entries()) {
    const key = `${writer} ${messages.map(keyOf).join(' ')}`;
    if (said.has(key)) continue;
    said.add(key);
    for (const pair of messages.flatMap((message) => keyOf(message).split(',')))
      said.add(`${writer} ${pair}`).add(`${writer} ${pair.split('=')[0]}=`);
    const component = componentRun(writer);
    const isOurs = component || !writer || installerRun(writer);
    const standing = !component && messages.some(({ loose }) => loose) ? 'guessed' : 'shown';
    const own = apart(running, `log ${index}`);
    const scope = isOurs ? owned(own, component ?? outer.component, standing) : belongingTo(own, programName(writer));
    for (const { entries = [], flag } of messages) {
      found.add(scope, 'running', entries);
      if (flag) addFlag({ ...flag, removal: [] }, scope, found);
    }
  }
  return kept === 0 ? source : source.rewritten(rest.join('') + text.slice(kept));
}
