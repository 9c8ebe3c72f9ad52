import { readArguments, readFlags } from './arguments';
import type { Collector } from './collector';
import { sectionNamed } from './installers';
import { IN_PROSE, SENTENCE } from './mentions';
import { componentIn, componentRun, installerRun, programName, projectIn } from './names';
import { apart, belongingTo, inChart, inInstaller, owned, type Scope } from './scope';
import { holdsVariable } from './templates';
import type { Word } from './words';

/** Programs that run the rest of their arguments, some after an operand of their own. */
const WRAPPER =
  /^(?:sudo|exec|env|nohup|time|timeout|nice|ionice|chrt|taskset|setsid|nsenter|systemd-run|command|go-runner|kube-log-runner|dumb-init|tini|(ssh|chroot))$/;
const TAKES_VALUE = /^(-[ugnpilotv]|--(name|unit|volume|hostname|entrypoint|also-stdout))$/;
const SHELL = /^(ba|da|a|z)?sh$/;

/** `$KUBELET_BIN` and `kubelet-wrapper` run a kubelet too, but `/var/lib/kubelet` is a folder. */
function componentStarted(word: string) {
  if (/^-|\/(lib|etc|log|run|args|default|sysconfig)\/[^/]*$/.test(word)) return null;
  const isVariable = /^\$\{?kube(let|_?(apiserver|proxy|scheduler|controller_manager))(_(bin|binary|path))?\}?$/i.test(
    word,
  );
  return isVariable ? componentIn(word) : componentRun(word.replace(/-wrapper$/, ''));
}

const isKnown = (word: string): boolean => Boolean(componentStarted(word) ?? installerRun(word));

/** The index of the program that a command line runs, behind any wrappers. */
function programIn(texts: string[]): number {
  for (let at = 0; at < texts.length; at++) {
    const text = texts[at]!;
    const isOption = at > 0 && (/^[-\d]|^\w+=/.test(text) || TAKES_VALUE.test(texts[at - 1]!));
    if (isKnown(text) && !(isOption && text.startsWith('-'))) {
      // An image may be followed by the program to run in it.
      if (!isKnown(texts[at + 1] ?? '') || !/[/:]/.test(text)) return at;
    } else if (/^(docker|podman|nerdctl|ctr|rkt)$/.test(programName(text)) && texts.includes('run')) {
      const image = texts.findIndex(
        (word, index) => isKnown(word) && !/^(--name|-v|--volume)$/.test(texts[index - 1]!),
      );
      if (image <= at) return at;
      at = image - 1;
    } else if (!isOption) {
      const wrapper = WRAPPER.exec(programName(text));
      if (!wrapper && !(/^\$\{?\w*SUDO\w*\}?$/i.test(text) || (holdsVariable(text) && isKnown(texts[at + 1] ?? ''))))
        return at;
      if (wrapper?.[1]) while (texts[++at]?.startsWith('-') || TAKES_VALUE.test(texts[at - 1] ?? ''));
    }
  }
  return 0;
}

/** Whose flags those of a program are that is neither a component nor an installer. */
function ownerOf(texts: string[], scope: Scope): Scope {
  const flag = texts.findIndex((text) => text.startsWith('--'));
  const operands = flag < 0 ? texts : texts.slice(0, flag);
  const [program, project] = [programName(operands[0] ?? ''), projectIn(operands.join(' '))];
  // A function that is handed a component's name and its flags, or a sentence about them.
  const named = operands.map(componentRun).find(Boolean);
  const doubt = SENTENCE.test(`${operands.join(' ')} `) ? IN_PROSE : scope.doubt;
  if (project) return belongingTo(scope, project);
  if (named) return { ...owned(scope, named, 'named'), mention: true, doubt };
  if (program === 'helm') return inChart(scope);
  if (scope.standing === 'other') return scope;
  const mayPassOn = holdsVariable(program) || /^$|sh$|^kubectl$/.test(program) || doubt === IN_PROSE;
  if (mayPassOn) return { ...owned(scope, scope.component, 'guessed', scope.reason), doubt };
  return belongingTo(scope, /^[a-z][a-z\d._-]*$/.test(program) ? program : 'another program');
}

/** Two plain words after a flag that has its value. */
const goesOnInWords = (texts: string[]): boolean =>
  texts.some(
    (text, at) => /^--\S+=/.test(text) && [1, 2].every((step) => /^[a-z]+[.,]?$/.test(texts[at + step] ?? '')),
  );

/** A whole command line, which may begin with a wrapper, or have no program at all. */
export function readCommand(all: Word[], outer: Scope, found: Collector): void {
  const words = all.slice(programIn(all.map(({ value }) => value.text)));
  const texts = words.map(({ value }) => value.text);
  const [program = '', next = ''] = texts;
  if (/^-|^feature.gates=/.test(program))
    return (outer.standing === 'shown' ? readFlags : readArguments)(words, outer, found);

  const scope = apart(outer, `@${words[0]?.value.range().start}`);
  const script = SHELL.test(programName(program)) ? texts.findIndex((text) => /^-\w*c$/.test(text)) + 1 : 0;
  if (script > 0 && words[script]) return found.readText(words[script].value, scope);
  const isHyperkube = programName(program) === 'hyperkube';
  const component = isHyperkube ? sectionNamed(next) : componentStarted(program);
  const installer = installerRun(program);
  if (texts.length === 2 && /^--(version|help)\b/.test(next)) return;
  // A component takes no operand, so one that has some is in a sentence.
  const inner = component !== 'kubeadm' && goesOnInWords(texts) ? { ...scope, doubt: IN_PROSE } : scope;
  if (component && (isHyperkube || component === 'kubeadm' || !/^[a-z][\w-]*$/.test(next)))
    readFlags(words.slice(1), owned(inner, component, 'shown'), found);
  else readArguments(words, installer ? inInstaller(scope, installer) : ownerOf(texts, scope), found);
}
