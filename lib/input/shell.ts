import { countBy } from 'es-toolkit';
import { forEachChild, type Command, type ParsedScript, type SyntaxNode } from 'unbash';
import { readArguments, readFlags } from './arguments';
import type { Collector } from './collector';
import { readCommand } from './commands';
import { readBase64 } from './encoded';
import type { Excerpt } from './excerpt';
import { placeAt } from './installers';
import { entriesOf, listIn, withBareNames } from './lists';
import { pairsIn } from './mentions';
import type { Range } from './model';
import { GATES_KEY, isNameList, programName } from './names';
import { apart, holdsFlags, inFile, inInstaller, IN_VARIABLE, locked, owned, UNDER_GUARD, underKey } from './scope';
import type { Scope } from './scope';
import { VERSION_TEST, withDefaults } from './templates';
import type { Definition } from './variables';
import { LOOSE_CONTINUATION, sequenceOf, splitWords, valueOf, wordsOf, type Word } from './words';

const DECLARES = /^(export|local|readonly|declare|typeset|env|ENV|ARG|:)$/;
/** Their operands are text to compare or to look for. */
const TESTS = /^(\[|test|[ef]?grep|rg)$/;
/** Programs in another language, and the first words of sentences. Only the search for mentions reads what follows. */
const NOT_PARSED = /^(sed|awk|perl|jq|yq|[A-Z][a-z]*|.*:|)$/;
/** They pass a here-document on as it is. */
const PASSES_ON = /^(cat|tee|sudo|kubectl|kind|kubeadm|(ba)?sh|ssh)$/;
const WRITTEN = 'A script writes it, and no parser shows what then reads it.';

/** False where a parse shows another language: `key = value`, `key: value` or `block {` in the place of a command. */
export const isShell = ({ errors, commands }: ParsedScript): boolean =>
  !errors?.length &&
  !commands.some(({ command }) => {
    if (command.type !== 'Command' || !command.name) return false;
    const [second, last] = [command.args[0]?.text ?? '', command.args.at(-1)?.text];
    return /^[?:+]?=$/.test(second) || last === '{' || /^\[\S|\w:$/.test(command.name.text);
  });

function readVariable({ name, value, words, standsAlone }: Definition, scope: Scope, found: Collector): void {
  const place = placeAt([name], undefined);
  const literal = withDefaults(value);
  if (place?.holds === 'arguments') {
    readArguments(splitWords(value, []), inInstaller(scope, place.installer), found);
  } else if (standsAlone) {
    const flags = words ?? splitWords(value, []);
    const sequence = sequenceOf(flags[0]?.removal);
    if (sequence) found.ties.variables.push({ name, sequence });
    readFlags(flags, { ...owned(scope, scope.component, 'shown'), patch: true }, found);
  } else if ((GATES_KEY.test(name) || listIn(place?.holds ?? '')) && !/^\s*(-|feature.gates=)/.test(literal.text)) {
    const flag = place?.holds ?? 'feature-gates';
    const lists = (words?.map((word) => word.value) ?? [value]).map((list) => list.replace(/^[[(]|\](?==)/g, () => ''));
    const isList = ({ text }: Excerpt) => /[=$]/.test(text) || isNameList(text) || flag !== 'feature-gates';
    const entries = literal.text.startsWith('{')
      ? pairsIn(literal, 0)
      : lists.filter(isList).flatMap((list) => entriesOf(flag, list, IN_VARIABLE, scope, found));
    found.add(locked(scope, IN_VARIABLE), 'installer', withBareNames(entries));
  } else found.readText(literal, locked(scope, IN_VARIABLE));
}

/** The file that the output of a command or a pipeline goes to. */
function destinationOf(node: SyntaxNode): string | undefined {
  if (node.type === 'Pipeline') return node.commands.map(destinationOf).find(Boolean);
  if (node.type !== 'Command') return;
  const words = [node.name, ...node.args].map((word) => word?.text);
  const redirect = node.redirects.find((one) => one.type === 'Redirect' && /^>>?$/.test(one.operator));
  const target = words.includes('tee') ? words.at(-1) : redirect?.type === 'Redirect' ? redirect.target?.text : '';
  return target && !target.startsWith('/dev/') ? target.replace(/["']/g, '') : undefined;
}

/** The condition under which the rest of a node runs. */
function conditionOf(node: SyntaxNode): SyntaxNode | undefined {
  if (node.type === 'If' || node.type === 'Elif') return node.clause;
  if (node.type === 'Case') return node.word;
  const first = node.type === 'AndOr' ? node.commands[0] : undefined;
  return first?.type !== 'Command' || TESTS.test(first.name?.text ?? '') ? first : undefined;
}

/** Reads a parsed script. Commands are read once every variable's values are known. */
export function readShell(script: ParsedScript, source: Excerpt, outer: Scope, found: Collector): void {
  const definitions: Definition[] = [];
  const steps: (() => void)[] = [];
  const written = ({ pos, end }: SyntaxNode) => source.slice(pos, end);
  /** The function that is being read, and the variables that are its own. */
  let frame: { reach: Range; locals: Set<string> } | null = null;

  function define(name: string, value: Excerpt, around: Scope, words?: Word[]): void {
    const scope = underKey(apart(around, value.range().start), name);
    const reach = frame?.locals.has(name) ? frame.reach : source.range();
    definitions.push({ name, value, words, scope, reach, standsAlone: holdsFlags(scope, name), passedOn: 0 });
    found.variables.define(definitions.at(-1)!);
  }

  /** False where the command is all one assignment, as a line of an env file is. */
  function defineAll(node: Command, program: string, scope: Scope): boolean {
    const assignments = [...node.prefix, ...node.args].filter((one) => one.type === 'Assignment');
    if (/^(local|declare|typeset)$/.test(program))
      for (const { text } of node.args) frame?.locals.add(/^\w*/.exec(text)![0]);
    const isEnvLine = assignments.length > 0 && Boolean(node.name?.text.startsWith('-'));
    for (const { name, value } of assignments) {
      if (value.type === 'ArrayValue') define(name, written(value), scope, wordsOf(value.elements, source, []));
      else if (isEnvLine && value === assignments.at(-1)!.value) define(name, source.slice(value.pos, node.end), scope);
      else define(name, valueOf(value, source), scope);
    }
    // `export "A=b"`, and `: "${A:=b}"`.
    for (const word of DECLARES.test(program) ? node.args.filter((one) => one.type === 'Word') : []) {
      const value = valueOf(word, source);
      const [lead, name, defaulted] = /^(\w+)=|^(?=\$\{(\w+):?=)/.exec(value.text) ?? [];
      if (lead !== undefined) define((name ?? defaulted)!, value.slice(lead.length), scope);
    }
    return !isEnvLine;
  }

  function readRun(node: Command, program: string, scope: Scope, target: Scope): void {
    for (const redirect of node.redirects) {
      if (redirect.type === 'HereString' && redirect.target)
        found.readText(valueOf(redirect.target, source), locked(target, WRITTEN));
      if (redirect.type !== 'HereDoc') continue;
      const body = written(redirect.body);
      const text = redirect.delimiter?.quoted ? body : body.replace(/\\([$`\\])/g, ([, character]) => character!);
      // A stray `<<` takes in the rest of the script, and so does each one after it.
      const unproven = { ...locked(target, WRITTEN), mention: target.mention || target.level > 2 };
      found.readText(text, PASSES_ON.test(program) ? target : unproven);
    }
    if (!node.name || NOT_PARSED.test(program) || (DECLARES.test(program) && program !== 'env')) return;
    const words = wordsOf([node.name, ...node.args], source, 'It is the whole command.');
    if (/^(echo|printf)$/.test(program)) {
      const lines = words.slice(1).map(({ value }) => value.replace(/\\n/g, () => '\n'));
      for (const line of lines)
        if (target !== scope || /\n./.test(line.text)) found.readText(line, locked(target, WRITTEN));
      return;
    }
    const isLoose = written(node).text.search(LOOSE_CONTINUATION) >= 0;
    const inner = isLoose ? locked(scope, 'A line of its command is not continued cleanly.') : scope;
    readCommand(words, inner, found);
    // `ssh node "kubelet …"`, or a config that is handed over as a string.
    for (const { value } of words.slice(1))
      if (/^[^-$].*\s|^[[{]/.test(value.text) && !found.isTaken(value.range()) && !/\bkubectl\b/.test(program))
        found.readText(value, locked(scope, WRITTEN));
  }

  function visit(node: SyntaxNode, scope: Scope, piped?: string): void {
    // The positions in such a script are not the file's.
    if (node.type === 'Script' && node.source !== undefined) return;
    const program = node.type === 'Command' ? programName(node.name?.value ?? '') : '';
    if (node.type === 'TestCommand' || TESTS.test(program)) {
      found.cover(written(node).range());
      for (const [name] of written(node).text.matchAll(/\b[A-Z]\w+/g)) found.ties.sought.push(name);
      return;
    }
    const destination = piped ?? destinationOf(node);
    const target = destination ? { ...inFile(scope, destination) } : scope;
    if (node.type === 'Command' && defineAll(node, program, scope))
      steps.push(() => readRun(node, program, scope, target));
    if (/^(Pipeline|Command)$/.test(node.type) && !piped && /\bbase64 +(-d|-D|--decode)/.test(written(node).text))
      for (const encoded of written(node).matches(/[A-Za-z\d+/]{24,}={0,2}/g))
        if (!found.isTaken(encoded.range())) readBase64(encoded, target, found);

    const condition = conditionOf(node);
    const test = condition ? written(condition).text : '';
    const inner = VERSION_TEST.test(test) && !GATES_KEY.test(test) ? { ...scope, doubt: UNDER_GUARD } : scope;
    const around = frame;
    if (node.type === 'Function') frame = { reach: written(node).range(), locals: new Set() };
    forEachChild(node, (child) => visit(child, inner, node.type === 'Pipeline' ? destination : undefined));
    frame = around;
  }

  visit(script, outer);
  for (const step of steps) step();

  // Unquoted, a variable only adds its words to a command. Any other use depends on its text, even when that is empty.
  const uses = [...source.text.matchAll(/(?<=\s)(?:\$(\w+)|"?\$\{(\w+)\[@\]\}"?)(?!\S)|\$\{?(\w+)/g)];
  const plainUses = countBy(uses, (use) => `=${use[1] ?? use[2]}`);
  const otherUses = countBy(
    [...uses.map((use) => use[3]), ...definitions.map(({ name }) => name)],
    (name) => `=${name}`,
  );
  for (const definition of definitions) {
    const { name, value, scope, standsAlone, passedOn } = definition;
    // It was read where a command used it.
    if (!standsAlone && found.isTaken(value.range())) continue;
    const isOnlyPassedOn = otherUses[`=${name}`] === 1 && (plainUses[`=${name}`] ?? 0) <= passedOn;
    readVariable(definition, isOnlyPassedOn ? scope : locked(scope, IN_VARIABLE), found);
  }
}
