import { readArguments, readFlags } from './arguments';
import { mayBeBareList, readBareList } from './bare';
import { cleaned, isPatch } from './clean';
import { Collector } from './collector';
import { BY_INDEX, protectDependents } from './dependents';
import type { Excerpt } from './excerpt';
import { InputError, LIMITS, notRead, notText, tooLarge } from './limits';
import { isReportFile, readLogs } from './logs';
import { searchMentions } from './mentions';
import { MESSAGE } from './messages';
import type { Input, Reading } from './model';
import { componentIn, GATES_MENTION, SETTINGS_MENTION } from './names';
import { outlineOf } from './outline';
import { apart, inFile, locked, owned, type Scope } from './scope';
import { isShell, readShell } from './shell';
import { readTree } from './structures';
import { branchesIn, hasTagLines, isTemplate } from './templates';
import { dockerfileAsScript, isDockerfile, isUnit, unitAsScript } from './units';
import { parseShell, splitWords } from './words';
import { documentsOf, longList, looksLikeYaml, mayPassLimits, objectsRunTogether } from './yaml';
import { parseDocument, Unparsed, UNSEPARATED } from './yaml';

const OTHER_LANGUAGE =
  /\.(tf|tfvars|hcl|nix|toml|py|rb|[cm]?[jt]s|go|ps1|bat|cmd|jsonnet|libsonnet|cue|groovy|mk)$|(Make|Vagrant|Jenkins)file$/;
/** What a tool has recorded, or a person has put aside. */
const RECORD = /\.(tfstate|tfplan|backup|bak|orig|old|snap|golden)\b|(^|\/)testdata\//;
const TEMPLATE = 'This template was searched without being rendered. Check its output too.';
const UNPARSED_LANGUAGE = 'No parser here knows this syntax, so it was only searched for settings.';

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

function readYaml(source: Excerpt, scope: Scope, found: Collector): boolean {
  const list = longList(source);
  for (const item of list?.items ?? []) readDocument(item, scope, found);
  if (list) return true;
  const root = parseDocument(source, { asTemplate: true });
  if (root instanceof Unparsed) {
    const at = source.range(Math.max(root.index, source.text.search(/\S/))).start;
    const isDescription = scope.running || /^\s*(Name|Containers):/.test(source.text);
    found.ifSettings(
      source,
      () => readTree(outlineOf(source), { ...scope, mention: true }, found),
      () => {
        if (!isDescription && !isTemplate(source.text))
          found.gap('syntax', at, `${root.cause}, so it was only searched for settings.`);
      },
    );
    return true;
  }
  if (root.shape === 'scalar') return false;
  const objects = objectsRunTogether(root);
  if (objects) found.gap('ambiguous', objects[1]!.range.start, UNSEPARATED);
  for (const object of objects ?? [root]) readTree(object, objects ? locked(scope, UNSEPARATED) : scope, found);
  return true;
}

function readScript(written: Excerpt, scope: Scope, found: Collector, language: 'shell' | 'other' | null): void {
  const { text } = written;
  const start = written.range(Math.max(0, text.search(/\S/))).start;
  if (isFlagList(text)) {
    const words = splitWords(written, []);
    // The user who hands over nothing but flags says that they are a component's.
    const isShown = scope.standing === 'named' && (scope.component || (scope.level === 0 && !found.input.optional));
    if (!isShown || /--[\w-]+-args?\b|--extra-config/.test(text)) return readArguments(words, scope, found);
    return readFlags(words, { ...owned(scope, scope.component, 'shown'), patch: scope.level > 0 }, found);
  }
  const source = isUnit(text) ? unitAsScript(written) : isDockerfile(text) ? dockerfileAsScript(written) : written;
  const script = language === 'other' || text.length > LIMITS.documentLength ? null : parseShell(source.text);
  const isOneLine = scope.mention && !/[^\\]\n./.test(text);
  if (script && (language === 'shell' || source !== written || isOneLine || isShell(script))) {
    const [error] = script.errors ?? [];
    const message = 'This does not parse as a shell script, so some of it was only searched for settings.';
    const read = () => readShell(script, source, error ? { ...scope, mention: true } : scope, found);
    return found.ifSettings(
      source,
      read,
      () => error && !scope.mention && found.gap('syntax', source.range(error.pos).start, message),
    );
  }
  found.ifSettings(
    source,
    () => readTree(outlineOf(source), { ...scope, mention: true }, found),
    () => {
      if (!scope.running && !scope.mention) found.gap('language', start, UNPARSED_LANGUAGE);
    },
  );
}

function readDocument(source: Excerpt, outer: Scope, found: Collector): void {
  const { text } = source;
  if (!SETTINGS_MENTION.test(text) && !mayPassLimits(text) && !(outer.component && /--|:/.test(text))) return;
  const start = source.range(Math.max(0, text.search(/\S/))).start;
  const own = { ...apart(outer, start), keys: [], config: undefined, layer: outer.level === 0 ? '' : undefined };
  const scope = hasTagLines(text) ? locked(own, 'It is in a template, whose output is not in view.') : own;
  const read = () => (looksLikeYaml(text) && readYaml(source, scope, found)) || readScript(source, scope, found, null);
  found.ifSettings(source, read, () => outer.level === 0 && isTemplate(text) && found.gap('template', start, TEMPLATE));
}

function readText(written: Excerpt, scope: Scope, found: Collector): void {
  if (scope.level > LIMITS.embedding)
    throw new InputError(`it has configs nested in strings more than ${LIMITS.embedding} levels deep.`);
  const file = scope.level === 0 ? found.input.file.replace(/\.(j2|tpl|tmpl|tftpl|erb|in)$/, '') : '';
  // PowerShell and batch files continue a line with their own marks.
  const source = scope.mention
    ? written.rewritten(written.text.replace(/(?<= )[`^](?=[ \t]*\n)/g, '\\').replace(/^& /, '  '))
    : written;
  const isScript =
    /^\s*#!.*sh\b/.test(source.text) ||
    /\.(ba)?sh$/.test(file) ||
    (/<<-? ?["']?\w/.test(source.text) && !looksLikeYaml(source.text));
  if (OTHER_LANGUAGE.test(file)) readScript(source, scope, found, 'other');
  else if (isScript) readScript(source, scope, found, /^\s*#!|\.(ba)?sh$/.test(file || source.text) ? 'shell' : null);
  // A MIME message's parts are documents too.
  else
    for (const part of source.split(/^--[\w=/-]+\n(?:[A-Z][\w-]+: .*\n)+\n|^--[\w=/-]*[A-Z/=]--$/gm))
      for (const document of documentsOf(part)) readDocument(document, scope, found);
  searchMentions(source, scope, found);
  if (GATES_MENTION.test(source.text)) found.cover(source.range());
}

/** Finds every setting in one input, and who receives it. */
export function readInput(
  input: Input,
  isGate: (name: string) => boolean,
  budget = { settings: LIMITS.settings },
): Reading {
  const { file, text } = input;
  const whole = cleaned(text);
  const found: Collector = new Collector(input, isGate, budget, branchesIn(whole), (source, scope) => {
    const isWorthReading =
      /[\s=]|^\{/.test(source.text) &&
      (SETTINGS_MENTION.test(source.text) || (scope.component && source.text.includes('--')));
    const encoded = /^data:[^,]*,/.exec(source.text)?.[0];
    if (encoded?.endsWith('base64,')) found.readBase64(source.slice(encoded.length), scope);
    else if (encoded)
      found.readText(
        source
          .slice(encoded.length)
          .replace(/%([0-7][\da-f])/gi, ([, code]) => String.fromCharCode(parseInt(code!, 16))),
        locked(scope, 'It is in a data URL.'),
      );
    // An outline's lines are read again as commands, and may come out of that unchanged.
    else if (scope.mention && scope.level > LIMITS.embedding / 2) searchMentions(source, scope, found);
    else if (isWorthReading) readText(source, { ...scope, level: scope.level + 1 }, found);
  });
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
