import { readArguments, readFlags } from './arguments';
import { mayBeBareList, readBareList } from './bare';
import { cleaned, isPatch } from './clean';
import { Collector } from './collector';
import { BY_INDEX, protectDependents } from './dependents';
import type { Excerpt } from './excerpt';
import { InputError, LIMITS, notRead, notText, tooLarge } from './limits';
import { isReportFile, readLogs } from './logs';
import { searchMentions, withoutComments } from './mentions';
import { MESSAGE } from './messages';
import type { Input, Reading } from './model';
import { COMMAND_MENTION, componentIn, GATES_MENTION, SETTINGS_MENTION } from './names';
import { outlineOf } from './outline';
import { apart, inFile, locked, owned, type Scope } from './scope';
import { isShell, readShell } from './shell';
import { readTree } from './structures';
import { branchesIn, hasTagLines, isTemplate } from './templates';
import { dockerfileAsScript, EXEC_FORM, isDockerfile, isUnit, unitAsScript } from './units';
import { parseShell, splitWords } from './words';
import { documentsOf, longList, looksLikeYaml, mayPassLimits, objectsRunTogether } from './yaml';
import { parseDocument, Unparsed, UNSEPARATED } from './yaml';

const OTHER_LANGUAGE =
  /\.(tf|tfvars|hcl|nix|toml|py|rb|[cm]?[jt]s|go|psm?1|bat|cmd|jsonnet|libsonnet|cue|groovy|mk)$|(Make|Vagrant|Jenkins)file$/;
/** What a tool has recorded, or a person has put aside. */
const RECORD = /\.(tfstate|tfplan|backup|bak|orig|old|snap|golden)\b/;
const TEMPLATE = 'This template was searched without being rendered. Check its output too.';
const IN_TEMPLATE = 'It is in a template, whose output is not in view.';
const UNPARSED_SHELL = 'This does not parse as a shell script, so some of it was only searched for settings.';
const MIME_BOUNDARY = /^--[\w=/-]+\n(?:[A-Z][\w-]+: .*\n)+\n|^--[\w=/-]*[A-Z/=]--$/m;
const UNPARSED_LANGUAGE = 'No parser here knows this syntax, so it was only searched for settings.';

const startOf = (source: Excerpt): number => source.range(Math.max(0, source.text.search(/\S/))).start;

/** Lines of flags and nothing else, as MicroK8s keeps them and as people paste them. */
const isFlagList = (text: string): boolean =>
  /^\s*-/m.test(text) && !/^[ \t]*(?!["']?--?[a-z]|#|\{[{%])\S/m.test(text.replace(/\\\n/g, ''));

/** A quick test of whether a file may have to do with a component's settings. */
export function mayHoldSettings(written: string, file = ''): boolean {
  const { text } = cleaned(written);
  return (
    SETTINGS_MENTION.test(text) ||
    MESSAGE.test(text) ||
    text.search(BY_INDEX) >= 0 ||
    text.includes('kubernetes_feature_enabled') ||
    mayBeBareList(text) ||
    (componentIn(file) !== null && isFlagList(text))
  );
}

/** What no parser takes is outlined. That is a gap, if it turns out to be about a component's settings. */
function readOutline(source: Excerpt, scope: Scope, found: Collector, gap: Parameters<Collector['gap']>): void {
  const isAboutSettings = found.takes(source, () => readTree(outlineOf(source), { ...scope, mention: true }, found));
  const mayRunOne = COMMAND_MENTION.test(withoutComments(source.text));
  if ((isAboutSettings || mayRunOne) && !scope.running && !scope.mention) found.gap(...gap);
}

/** False where the text is only a scalar. */
function readYaml(source: Excerpt, scope: Scope, found: Collector): boolean {
  const list = longList(source);
  for (const item of list?.items ?? []) readDocument(item, scope, found);
  if (list) return true;
  const root = parseDocument(source, { asTemplate: true });
  if (root instanceof Unparsed) {
    const at = source.range(Math.max(root.index, source.text.search(/\S/))).start;
    const unparsed = `${root.cause}, so it was only searched for settings.`;
    readOutline(source, scope, found, isTemplate(source.text) ? ['template', at, TEMPLATE] : ['syntax', at, unparsed]);
    return true;
  }
  if (root.shape === 'scalar') return false;
  const objects = scope.template ? null : objectsRunTogether(root);
  if (objects) found.gap('ambiguous', objects[1]!.range.start, UNSEPARATED);
  for (const object of objects ?? [root]) readTree(object, objects ? locked(scope, UNSEPARATED) : scope, found);
  return true;
}

function readScript(written: Excerpt, scope: Scope, found: Collector, language?: 'shell' | 'other'): void {
  const { text } = written;
  if (isFlagList(text)) {
    // The user who hands over nothing but flags says that they are a component's.
    const isPasted = scope.standing === 'named' && scope.level === 0 && !found.input.optional;
    if (!(scope.exact || isPasted) || /--[\w-]+-args?\b|--extra-config/.test(text))
      return readArguments(splitWords(written, []), scope, found);
    return readFlags(splitWords(written, []), { ...owned(scope, scope.component, 'shown'), patch: true }, found);
  }
  for (const list of isDockerfile(text) ? written.matches(EXEC_FORM) : [])
    found.readText(
      list.replace(/\\\n/g, () => ' '),
      scope,
    );
  const source = isUnit(text) ? unitAsScript(written) : isDockerfile(text) ? dockerfileAsScript(written) : written;
  const script = language === 'other' || text.length > LIMITS.documentLength ? null : parseShell(source.text);
  const isOneLine = scope.mention && !/[^\\]\n./.test(text);
  if (!script || !(language === 'shell' || source !== written || isOneLine || isShell(script)))
    return readOutline(source, scope, found, ['language', startOf(source), UNPARSED_LANGUAGE]);
  const [error] = script.errors ?? [];
  const read = () => readShell(script, source, error ? { ...scope, mention: true } : scope, found);
  if (found.takes(source, read) && error && !scope.mention)
    found.gap('syntax', source.range(error.pos).start, UNPARSED_SHELL);
}

/** `read` gets a scope in which nothing is edited if the text is a template. */
function asDocument(source: Excerpt, outer: Scope, found: Collector, read: (scope: Scope) => unknown): void {
  const start = startOf(source);
  const scope = { ...apart(outer, start), keys: [], config: undefined, layer: outer.level === 0 ? '' : undefined };
  if (!hasTagLines(source.text)) read(scope);
  else if (found.takes(source, () => read({ ...locked(scope, IN_TEMPLATE), template: true })))
    found.gap('template', start, TEMPLATE);
}

function readDocument(source: Excerpt, outer: Scope, found: Collector): void {
  const { text } = source;
  // A schema names settings, and sets none.
  if (/^kind: CustomResourceDefinition$/m.test(text)) return found.cover(source.range());
  if (
    !SETTINGS_MENTION.test(text) &&
    !(outer.level === 0 && mayPassLimits(text)) &&
    !(outer.component && /--|:/.test(text))
  )
    return;
  asDocument(
    source,
    outer,
    found,
    (scope) => (looksLikeYaml(text) && readYaml(source, scope, found)) || readScript(source, scope, found),
  );
}

/** PowerShell and batch files have their own marks for a path, a continued line and a call. */
const asPosix = (text: string): string =>
  text
    .replace(/(?<!\S)\S{1,260}\.exe\b/g, (program) => program.replaceAll('\\', '/'))
    .replace(/(?<= )[`^](?=[ \t]*\n)/g, '\\')
    .replace(/^& /, '  ');

function readText(written: Excerpt, scope: Scope, found: Collector): void {
  if (scope.level > LIMITS.embedding)
    throw new InputError(`it has configs nested in strings more than ${LIMITS.embedding} levels deep.`);
  const file = scope.level === 0 ? found.input.file.replace(/\.(j2|tpl|tmpl|tftpl|erb|in)$/, '') : '';
  const source = scope.mention ? written.rewritten(asPosix(written.text)) : written;
  const { text } = source;
  const isShellFile = /^\s*#!.*sh\b/.test(text) || /\.(ba)?sh$/.test(file);
  const language = OTHER_LANGUAGE.test(file) ? 'other' : isShellFile ? 'shell' : undefined;
  if (language || (/<<-? ?["']?\w/.test(text) && !looksLikeYaml(text) && !MIME_BOUNDARY.test(text)))
    asDocument(source, scope, found, (inner) => readScript(source, inner, found, language));
  else
    for (const part of source.split(new RegExp(MIME_BOUNDARY, 'gm')))
      for (const document of documentsOf(part)) readDocument(document, scope, found);
  searchMentions(source, scope, found);
  if (GATES_MENTION.test(text)) found.cover(source.range());
}

/** A string inside what is being read, which may hold a config or a command of its own. */
function readString(source: Excerpt, scope: Scope, found: Collector): void {
  const { text } = source;
  if (!/[\s=]|^\{/.test(text) || !(SETTINGS_MENTION.test(text) || (scope.exact && /--|:/.test(text)))) return;
  // An outline's lines are read again as commands, and may come out of that unchanged.
  if (scope.mention && scope.level > LIMITS.embedding / 2) searchMentions(source, scope, found);
  else readText(source, { ...scope, level: scope.level + 1 }, found);
}

/** Finds every setting in one input, and who receives it. */
export function readInput(
  input: Input,
  isGate: (name: string) => boolean,
  budget = { settings: LIMITS.settings },
): Reading {
  const { file, text } = input;
  const whole = cleaned(text);
  const read = (source: Excerpt, scope: Scope) => readString(source, scope, found);
  const found: Collector = new Collector(input, isGate, budget, branchesIn(whole), read);
  let scope = inFile({ keys: [], group: '', level: 0, component: null, standing: 'named' }, file);
  if (input.running || isReportFile(file, whole.text)) scope = { ...scope, running: true };
  if (input.readOnly) scope = locked(scope, input.readOnly);
  if (RECORD.test(file)) scope = locked(scope, 'Its file is a record, and configures nothing.');
  if (isPatch(text)) scope = locked(scope, 'It is in a patch, whose line counts would be wrong.');

  const source = readLogs(whole, scope, found);
  const pasted = scope.standing === 'named' && !input.optional ? owned(scope, scope.component, 'shown') : scope;
  if (GATES_MENTION.test(source.text) || !readBareList(source, pasted, found)) readText(source, scope, found);
  return found.finish();
}

/** What each input sets, in order. One that cannot be read throws an `InputError`, unless it is `optional`. */
export function readInputs(inputs: Input[], isGate: (name: string) => boolean): Reading[] {
  let left = { length: LIMITS.inputBytes, settings: LIMITS.settings };

  function read(input: Input): Reading {
    const { file, text } = input;
    const budget = { ...left, length: left.length - text.length };
    if (budget.length < 0) throw tooLarge(file);
    if (text.includes('\0')) throw notText(file);
    try {
      const reading = readInput(input, isGate, budget);
      left = budget;
      return reading;
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${file} is refused: ${error.message}`) : error;
    }
  }

  const readings = inputs.map((input): Reading => {
    try {
      return read(input);
    } catch (error) {
      if (!input.optional || !(error instanceof InputError)) throw error;
      const gaps = [{ cause: 'unread' as const, line: null, message: notRead(input.file, error.message) }];
      return { file: input.file, outcome: 'not-understood', processes: [], skipped: [], gaps, notices: [] };
    }
  });
  protectDependents(inputs, readings);
  return readings;
}
