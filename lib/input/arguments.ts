import type { Collector } from './collector';
import { Excerpt } from './excerpt';
import { placeAt, sectionNamed } from './installers';
import { addFlag, entriesOf, flagName, listIn, valuesOfVariables, withBareNames, type Flag } from './lists';
import { searchMentions } from './mentions';
import type { Fault } from './model';
import { componentIn, componentRun, GATES_KEY, installerRun, programName, projectIn } from './names';
import { apart, belongingTo, inChart, inInstaller, IN_VARIABLE, locked, owned, underKey, type Scope } from './scope';
import { holdsVariable } from './templates';
import type { Removal } from './tree';
import { splitWords, type Word } from './words';

const ONE_DASH: Fault = { statement: 'The flag needs two dashes.', fix: 'Write it with two.' };
const SPACED: Fault = {
  statement: 'In a list of arguments, a space does not separate a flag from its value.',
  fix: 'Write = between them.',
};
const IN_ANOTHER_FLAG = "It stands in another flag's value, which may not reach a Kubernetes component.";
/** Programs that run the rest of their arguments. */
const WRAPPERS =
  /^(sudo|exec|env|nohup|time|timeout|nice|ionice|chrt|taskset|setsid|chroot|nsenter|systemd-run|command|go-runner|kube-log-runner|dumb-init|tini|docker|podman|nerdctl|ctr|rkt|ssh)$/;
const SHELLS = /^(ba|da|a|z)?sh$/;

const together = (one: Removal, other: Removal): Removal =>
  typeof one === 'string' ? one : typeof other === 'string' ? other : [...one, ...other];

/** A list that a person typed with spaces in it. */
const continuesList = (list: string, next: string): boolean =>
  (/[,=]$/.test(list) && /^(\$|[A-Z]|true|false)/.test(next)) || /^[,=]|^[A-Z]\w+=(true|false)/.test(next);

/** Pairs flags with their values, and passes other words on. A `dashless` list, as k3s takes, has only flags. */
function* flagsIn(words: Word[], dashless: boolean): Generator<Flag | Word> {
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    const [lead = '', dashes, name = '', separator] = /^(-{0,2})([a-zA-Z][\w.-]*)(=|\s+|$)/.exec(word.value.text) ?? [];
    const isList = Boolean(listIn(flagName(name)));
    if (!name || (dashes !== '--' && !(isList && (dashes || separator === '=')) && !(dashless && !dashes))) {
      yield word;
      continue;
    }
    const flag: Flag = { name: word.value.slice(0, dashes!.length + name.length), value: null, removal: word.removal };
    const next = () => words[index + 1]?.value.text ?? '-';
    if (separator) flag.value = word.value.slice(lead.length);
    else if (dashes && (!next().startsWith('-') || (words[index + 1] && /-args?$/.test(name)))) {
      const { value, removal } = words[++index]!;
      // A variable after a switch may hold more flags.
      const mayBeFlags = holdsVariable(value.text) && !isList;
      Object.assign(flag, { value, removal: mayBeFlags ? IN_VARIABLE : together(flag.removal, removal) });
    }
    const pieces = flag.value ? [flag.value] : [];
    while (isList && pieces.length > 0 && continuesList(pieces.at(-1)!.text, next())) {
      const { value } = words[++index]!;
      pieces.push(value.slice(0, 0).standingFor(' '), value);
    }
    if (pieces.length > 1) Object.assign(flag, { value: Excerpt.join(pieces), removal: 'Its list has spaces in it.' });
    if (dashes === '-') flag.fault = ONE_DASH;
    else if (separator && separator !== '=') flag.fault = SPACED;
    yield flag;
  }
}

/** Words that a component gets as they are. */
export function readFlags(words: Word[], scope: Scope, found: Collector, { dashless = false, expand = true } = {}) {
  for (const flag of flagsIn(words, dashless)) {
    if ('name' in flag) addFlag(flag, scope, found);
    else if (holdsVariable(flag.value.text)) {
      found.open(scope);
      for (const { value, doubt } of expand ? valuesOfVariables(flag.value.text, found) : []) {
        const inner = { ...locked(scope, IN_VARIABLE), doubt: doubt ?? scope.doubt };
        readFlags(splitWords(value, IN_VARIABLE), inner, found, { expand: false });
      }
    }
  }
}

/** Words of a program that is not a component: only the flags that the installers' table lists reach one. */
export function readArguments(words: Word[], scope: Scope, found: Collector): void {
  for (const flag of flagsIn(words, false)) {
    if (!('name' in flag) || !flag.value) continue;
    const name = flagName(flag.name.text);
    // k3d ends a value with the nodes that it is for.
    const value = flag.value.slice(0, scope.installer && /@[\w:*,;[\]-]+$/.exec(flag.value.text)?.index);
    const isWhole = value.text === flag.value.text;
    const word = { value, removal: flag.removal };
    const place = placeAt([name], scope.installer);
    const inner = underKey(scope, name);
    const [prefix, section = ''] = /^([\w-]+)\.(?=[\w-]+(=|$))/.exec(value.text) ?? [];
    if (name === 'extra-config' && prefix && sectionNamed(section)) {
      const receiver = owned(scope, sectionNamed(section), 'shown');
      readFlags([{ ...word, value: value.slice(prefix.length) }], receiver, found, { dashless: true });
    } else if (place?.holds === 'arguments' && scope.level < 4) {
      const deeper = { ...scope, level: scope.level + 1 };
      readArguments(/^\S+\s/.test(value.text) && isWhole ? splitWords(value, flag.removal) : [word], deeper, found);
    } else if (place?.holds === 'flags' || /-arg$/.test(name)) {
      const receiver = place && inner.standing === 'named' ? owned(inner, inner.component, 'shown') : inner;
      const proven = scope.installer || scope.reason === undefined ? receiver : locked(receiver, scope.reason);
      readFlags(/-arg$/.test(name) ? [word] : splitWords(value, flag.removal), proven, found, { dashless: true });
    } else if (place && listIn(place.holds)) {
      const receiver = owned(inner, place.holds === 'feature-gates' ? inner.component : 'kube-apiserver', 'shown');
      const entries = entriesOf(place.holds, value, flag.removal, receiver, found);
      found.add(receiver, 'command', place.installer.signs ? withBareNames(entries) : entries);
    } else if (/^(feature-gates|config|runtime-config|[\w-]+-version)$/.test(name)) addFlag(flag, scope, found);
    else if (GATES_KEY.test(name)) found.add(inner, 'installer', entriesOf('feature-gates', value, '', inner, found));
    else if (/^set(-string)?$/.test(name)) searchMentions(value, scope, found);
    else if (value.text.includes('--')) {
      const passedOn = { ...owned(scope, componentIn(name), 'guessed', IN_ANOTHER_FLAG), mention: true };
      found.readText(value, passedOn);
    }
  }
}

/** `/var/lib/kubelet` is a folder, and `/usr/bin/kubelet` a program. */
const mayBeRun = (word: string): boolean =>
  !/\s|^-|=|\/(lib|etc|log|run|args|default|sysconfig)\/[^/]*$/.test(word.replace(/\$\{[^}]*\}|\{\{.*?\}\}/g, ''));

/** `$KUBELET_BIN` and `kubelet-wrapper` run a kubelet too. */
const componentStarted = (word: string) =>
  componentRun(word.replace(/-wrapper$/, '')) ??
  (/^\$\{?(kube\w+?)(_(bin|binary|path))?\}?$/i.test(word) ? componentIn(word) : null);

/** A whole command line, which may begin with a wrapper, or have no program at all. */
export function readCommand(words: Word[], outer: Scope, found: Collector): void {
  const texts = words.map(({ value }) => value.text);
  const scope = apart(outer, `@${words[0]?.value.range().start}`);
  const first = programName(texts[0] ?? '');
  const isWrapped = WRAPPERS.test(first);
  const at = texts.findIndex(
    (text, index) =>
      mayBeRun(text) &&
      (componentStarted(text) ?? installerRun(text)) &&
      (index === 0 || (isWrapped && !/^(--name|--unit|-u)$/.test(texts[index - 1]!))),
  );
  const rest = words.slice(at + 1);
  if (at >= 0) {
    const section = /hyperkube/.test(texts[at]!) ? texts.slice(at + 1).find((text) => !/hyperkube/.test(text)) : '';
    const component = componentStarted(texts[at]!) ?? sectionNamed(programName(section ?? ''));
    // A component takes no operand, so this is a sentence about one, or the name of a container.
    const isOperand = !section && component !== 'kubeadm' && /^[a-z]/.test(texts[at + 1] ?? '');
    if (!component) return readArguments(rest, inInstaller(scope, installerRun(texts[at]!)!), found);
    if (!isOperand || componentRun(texts[at + 1]!) === component)
      return readFlags(rest, owned(scope, component, 'shown'), found);
    return;
  }
  const script = texts.findIndex(
    (text, index) => /^-\w*c$/.test(text) && SHELLS.test(programName(texts[index - 1] ?? '')),
  );
  if (script >= 0 && words[script + 1]) return found.readText(words[script + 1]!.value, scope);
  if (/^-|^feature.gates=/.test(texts[0] ?? '')) {
    return (scope.standing === 'shown' ? readFlags : readArguments)(words, outer, found);
  }
  const operands = texts.slice(
    0,
    Math.max(
      1,
      texts.findIndex((text) => text.startsWith('--')),
    ),
  );
  const project = projectIn(operands.join(' '));
  // A function that is handed a component's name and its flags.
  const named = operands.slice(1).map(componentRun).find(Boolean);
  const program = isWrapped
    ? (operands.slice(1).find((text) => /^[\w./]/.test(text) && !text.includes('=')) ?? '')
    : texts[0]!;
  const isUnknown =
    holdsVariable(programName(program)) || /\.(ba)?sh$|^$|^kubectl$/.test(program) || SHELLS.test(first);
  const receiver = project
    ? belongingTo(scope, project)
    : named
      ? { ...owned(scope, named, 'named'), mention: true }
      : first === 'helm'
        ? inChart(scope)
        : isUnknown || scope.installer
          ? owned(scope, scope.component, scope.standing === 'other' ? 'other' : 'guessed', scope.reason)
          : belongingTo(scope, programName(program));
  readArguments(words, receiver, found);
}
