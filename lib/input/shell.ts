import { forEachChild, type Command, type ParsedScript, type SyntaxNode } from 'unbash';
import { readArguments, readCommand, readFlags } from './arguments';
import type { Collector } from './collector';
import { Excerpt } from './excerpt';
import { placeAt } from './installers';
import { entriesOf, listIn, withBareNames } from './lists';
import { pairsIn } from './mentions';
import { GATES_KEY, installerRun, isNameList, OTHER_ROLE, programName, subjectOf } from './names';
import { apart, inFile, inInstaller, IN_VARIABLE, locked, owned, UNDER_GUARD, underKey, type Scope } from './scope';
import { holdsVariable, VERSION_TEST, withDefaults } from './templates';
import { LOOSE_CONTINUATION, splitWords, valueOf, wordsOf, type Word } from './words';

const DECLARES = /^(export|local|readonly|declare|typeset|env|ENV|ARG)$/;
/** Their operands are text to compare or to look for. */
const TESTS = /^(\[|test|[ef]?grep|rg)$/;
/** Their operands are programs in another language, which only the search for mentions reads. */
const EDITORS = /^(sed|awk|perl|jq|yq|:|[A-Z][a-z]*|.*:|)$/;
const WRITTEN = 'A script writes it, and no parser shows what then reads it.';

interface Definition {
  name: string;
  value: Excerpt;
  /** An array's elements. */
  words?: Word[];
  scope: Scope;
}

/** Whether a parse shows another language: `key = value`, `key: value` or `block {` in the place of a command. */
export function isShell(script: ParsedScript): boolean {
  return (
    !script.errors?.length &&
    !script.commands.some(({ command }) => {
      if (command.type !== 'Command' || !command.name) return false;
      const [second, last] = [command.args[0]?.text ?? '', command.args.at(-1)?.text];
      return /^[?:+]?=$/.test(second) || last === '{' || /^\[\S|\w:$/.test(command.name.text);
    })
  );
}

/** A variable of a script, a unit or an env file. */
function readVariable({ name, value, words, scope: outer }: Definition, found: Collector): void {
  const scope = underKey(apart(outer, value.range().start), name);
  const place = placeAt([name], undefined);
  const holdsFlags =
    place?.holds === 'flags' ||
    (/_(args|opts|options|flags)$/i.test(name) &&
      !OTHER_ROLE.test(subjectOf(name).replace(/controller( manager)?/, '')));
  const text = withDefaults(value).text.trim();
  if (place?.holds === 'arguments') {
    readArguments(splitWords(value, []), inInstaller(scope, installerRun('k3s')!), found);
  } else if (holdsFlags && scope.component && scope.standing === 'named') {
    const receiver = { ...owned(scope, scope.component, 'shown'), patch: true };
    const flags = words ?? splitWords(value, []);
    const [slot] = flags[0]?.removal ?? [];
    if (typeof slot === 'object') found.ties.variables.push({ name, sequence: slot.sequence });
    readFlags(flags, receiver, found);
  } else if ((GATES_KEY.test(name) || listIn(place?.holds ?? '')) && !/^-|^feature.gates=/.test(text)) {
    const flag = place?.holds ?? 'feature-gates';
    const lists = words?.map((word) => word.value.replace(/[[\]]/g, () => '')) ?? [value];
    const isList = (list: string) => /[=$]/.test(list) || isNameList(list) || flag !== 'feature-gates';
    const entries = text.startsWith('{')
      ? pairsIn(withDefaults(value), 0)
      : lists.filter((list) => isList(list.text)).flatMap((list) => entriesOf(flag, list, IN_VARIABLE, scope, found));
    found.add(locked(scope, IN_VARIABLE), 'installer', withBareNames(entries));
  } else found.readText(withDefaults(value), locked(scope, IN_VARIABLE));
}

/** The file that a command's output goes to. */
function destinationOf(commands: readonly SyntaxNode[]): string | undefined {
  for (const command of commands.filter((one) => one.type === 'Command')) {
    const words = [command.name, ...command.args].map((word) => word?.text ?? '');
    const redirect = command.redirects.find((one) => one.type === 'Redirect' && /^>>?$/.test(one.operator));
    const target = words.includes('tee') ? words.at(-1) : redirect?.type === 'Redirect' ? redirect.target?.text : '';
    if (target && !target.startsWith('/dev/')) return target.replace(/["']/g, '');
  }
}

/** Reads a parsed script. Commands are read once every variable's values are known. */
export function readShell(script: ParsedScript, source: Excerpt, outer: Scope, found: Collector): void {
  const definitions: Definition[] = [];
  const steps: (() => void)[] = [];
  const written = ({ pos, end }: SyntaxNode) => source.text.slice(pos, end);

  function define(definition: Definition): void {
    const { name, value, scope } = definition;
    definitions.push(definition);
    if (!found.variables.has(name)) found.variables.set(name, { values: [] });
    for (const one of definition.words?.map((word) => word.value) ?? [value])
      found.variables.get(name)!.values.push({ value: one, doubt: scope.doubt });
  }

  function seek(node: SyntaxNode): void {
    found.cover(source.range(node.pos, node.end));
    for (const [name] of written(node).matchAll(/\b[A-Z]\w+/g)) found.ties.sought.push(name);
  }

  function command(node: Command, scope: Scope, destination: string | undefined): void {
    const program = programName(node.name?.value ?? '');
    const words = wordsOf(node.name ? [node.name, ...node.args] : [], source, 'It is the whole command.');
    const target = destination ? inFile(scope, destination) : scope;
    const assignments = [...node.prefix, ...node.args].filter((one) => one.type === 'Assignment');
    for (const { name, value } of assignments) {
      if (value.type === 'ArrayValue') {
        const elements = wordsOf(value.elements, source, []);
        define({ name, value: source.slice(value.pos + 1, value.end - 1), words: elements, scope });
      } else if (node.name?.text.startsWith('-') && value === assignments.at(-1)!.value) {
        // In an env file, a value runs to the end of its line.
        return define({ name, value: source.slice(value.pos, node.end), scope });
      } else define({ name, value: valueOf(value, source), scope });
    }
    if (DECLARES.test(program) || program === ':') {
      for (const { value } of words.filter((_, index) => node.args[index - 1]?.type === 'Word')) {
        const [lead, name, defaulted] = /^(\w+)=|^(?=\$\{(\w+):?=)/.exec(value.text) ?? [];
        if (lead !== undefined) define({ name: (name ?? defaulted)!, value: value.slice(lead.length), scope });
      }
    }
    for (const redirect of node.redirects) {
      const isScript = /^(ba)?sh$/.test(
        programName(words.findLast(({ value }) => /^[^-]/.test(value.text))?.value.text ?? ''),
      );
      const inner =
        /^(cat|tee|sudo|kubectl|kind|kubeadm)$/.test(program) || isScript ? target : locked(target, WRITTEN);
      if (redirect.type === 'HereString' && redirect.target)
        steps.push(() => found.readText(valueOf(redirect.target!, source), locked(inner, WRITTEN)));
      if (redirect.type !== 'HereDoc') continue;
      const body = source.slice(redirect.body.pos, redirect.body.end);
      const text = redirect.delimiter?.quoted ? body : body.replace(/\\([$`\\])/g, ([, character]) => character!);
      steps.push(() => found.readText(text, inner));
    }
    if (TESTS.test(program)) seek(node);
    else if (/^(echo|printf)$/.test(program)) {
      const lines = (value: Excerpt) => value.replace(/\\n/g, () => '\n');
      for (const { value } of destination || words.some((word) => word.value.text.includes('\n')) ? words.slice(1) : [])
        steps.push(() => found.readText(lines(value), locked(target, WRITTEN)));
    } else if (words.length > 0 && !EDITORS.test(program) && (program === 'env' || !DECLARES.test(program))) {
      const isLoose = written(node).search(LOOSE_CONTINUATION) >= 0;
      steps.push(() => {
        readCommand(words, isLoose ? locked(scope, 'A line of its command is not continued cleanly.') : scope, found);
        // `ssh node "kubelet …"`, or a config that is handed over as a string.
        for (const { value } of words.slice(1))
          if (
            /^[^-].*\s|^[[{]/.test(value.text) &&
            !holdsVariable(value.text[0]!) &&
            !found.isCovered(value.range().end - 1)
          )
            found.readText(value, locked(scope, WRITTEN));
      });
    }
  }

  function visit(node: SyntaxNode, scope: Scope, destination?: string): void {
    // The positions in such a script are not the file's.
    if (node.type === 'Script' && node.source !== undefined) return;
    if (node.type === 'TestCommand') return seek(node);
    if (node.type === 'Command') command(node, scope, destination ?? destinationOf([node]));
    const test =
      node.type === 'If' || node.type === 'Elif'
        ? node.clause
        : node.type === 'Case'
          ? node.word
          : node.type === 'AndOr'
            ? node.commands[0]
            : null;
    const isGuard =
      test &&
      (node.type !== 'AndOr' || /^(\[|test|\(\()/.test(written(test))) &&
      VERSION_TEST.test(written(test)) &&
      !GATES_KEY.test(written(test));
    const piped = node.type === 'Pipeline' ? destinationOf(node.commands) : undefined;
    if (node.type === 'Pipeline' && /\bbase64 +(-d|-D|--decode)/.test(written(node))) {
      for (const encoded of source.slice(node.pos, node.end).matches(/[A-Za-z\d+/]{24,}={0,2}/g))
        steps.push(() => found.readBase64(encoded, piped ? inFile(scope, piped) : scope));
    }
    forEachChild(node, (child) => visit(child, isGuard ? { ...scope, doubt: UNDER_GUARD } : scope, piped));
  }

  visit(script, outer);
  for (const step of steps) step();

  const uses = new Map<string, number>();
  const count = (name: string) => uses.set(name, (uses.get(name) ?? 0) + 1);
  for (const { name } of definitions) count(name);
  // A variable that stands as a whole word only adds its arguments. Any other use depends on its text.
  for (const { 1: name, 0: use, index } of source.text.matchAll(/\$\{?(\w+)(?:\[@\])?\}?/g))
    if (
      !/^[ \t]\s$|^""$/.test(`${source.text[index - 1]}${source.text[index + use.length] ?? '\n'}`) ||
      (source.text[index - 1] === '"' && !use.includes('@'))
    )
      count(name!);
  for (const definition of definitions) {
    const { name, value, scope } = definition;
    // It was read where a command used it.
    if (found.variables.get(name)!.used && found.isTaken(value.range())) continue;
    readVariable(uses.get(name)! > 1 ? { ...definition, scope: locked(scope, IN_VARIABLE) } : definition, found);
  }
}
