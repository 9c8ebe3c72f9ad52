import { LIMITS, InputError } from '../limits';
import type { Entry, Extraction, Input, Invocation } from './model';
import { mayBeBareList, readBareList } from './bare';
import { cleaned, describeOdd, entryBrokenBy } from './clean';
import { Collector } from './collector';
import { branchesIn } from './conditions';
import { readLogs } from './logs';
import { MESSAGE } from './messages';
import { Outline } from './outline';
import { wholeFile, part, rewritten, type Excerpt } from './excerpt';
import { inside, placeOfFile, type Place } from './place';
import { isReportFile } from './reports';
import { DEFAULT_FLAG, isTemplate, maskTemplates } from './templates';
import { variablesIn } from './variables';
import { GATES_MENTION, MENTION } from './vocabulary';
import { mayPassLimits, parseTree } from './yaml-parse';
import { YamlWalk } from './yaml-walk';

const MOST_NOTICES = 20;
const MOST_BRANCHES = 2000;
const DOCUMENT_MARK = /^(?:---|\.\.\.)(?!\S)/gm;
const FIRST_CONTENT = /^[ \t]*([^\s#%].{0,300})/m;
const YAML_START = /^(?:-(?:\s|$)|\{|\[\s*(?:["'{[]|$)|[&!]\S|["']?[\w./-]+["']?[ \t]*:(?:\s|$))/;

export function* documentsOf(source: Excerpt): Generator<Excerpt> {
  let start = 0;
  for (const { index } of source.text.matchAll(DOCUMENT_MARK)) {
    yield part(source, start, index);
    start = index + 3;
  }
  yield part(source, start);
}

/** Comment lines of JSON become YAML's. */
const asYaml = (text: string): string => maskTemplates(text).replace(/^( *)\/\//gm, '$1##');
const looksLikeYaml = (text: string): boolean => YAML_START.test(FIRST_CONTENT.exec(text)?.[1] ?? '');

function readDocument(written: Excerpt, place: Place, collector: Collector, level: number): void {
  const oversize = written.text.length > LIMITS.documentLength;
  const mentions = MENTION.test(written.text);
  if (!mentions && !mayPassLimits(written.text)) return;
  const source = oversize ? written : rewritten(written, asYaml(written.text));
  const notice = (offset: number, message: string) => {
    if (collector.notices.length < MOST_NOTICES && GATES_MENTION.test(written.text))
      collector.notices.push({ line: source.lineAt(offset), message });
  };
  const readEmbedded = (excerpt: Excerpt, around: Place) => readText(excerpt, around, collector, level + 1);

  const start = Math.max(0, written.text.search(/\S/));
  if (level === 0 && isTemplate(written.text)) {
    notice(start, 'This template was searched without being rendered. Check its output too.');
  }
  if (looksLikeYaml(source.text)) {
    const tree = parseTree(source.text);
    if ('root' in tree) return new YamlWalk(source, tree, collector, readEmbedded).visit(tree.root, inside(place, ''));
    notice(Math.max(start, tree.offset), `${tree.cause}, so it was searched line by line for flags only.`);
  }
  if (mentions) new Outline(source, place, collector, readEmbedded).read();
}

function readText(source: Excerpt, place: Place, collector: Collector, level: number): void {
  if (level > LIMITS.embedding)
    throw new InputError(`it has configs nested in strings more than ${LIMITS.embedding} levels deep.`);
  for (const document of documentsOf(source)) readDocument(document, place, collector, level);
}

const entriesIn = ({ assignments }: Invocation): Entry[] => assignments.flatMap(({ entries }) => entries);

/** Marks the settings that stand in a branch, or in a flag that is a variable's default. */
function markBranches(text: string, invocations: Invocation[]): void {
  const branches = branchesIn(text)
    .filter(({ doubt }) => doubt)
    .slice(0, MOST_BRANCHES);
  const defaults = [...text.matchAll(DEFAULT_FLAG)]
    .slice(0, MOST_BRANCHES)
    .map(({ 0: whole, index }) => ({ start: index, end: index + whole.length }));
  for (const invocation of invocations) {
    for (const entry of entriesIn(invocation)) {
      const holdsIt = ({ start, end }: { start: number; end: number }) => start <= entry.offset! && entry.offset! < end;
      if (defaults.some(holdsIt)) entry.inVariable = true;
      const branch = branches.find(holdsIt);
      if (branch) [entry.doubt, invocation.branches] = [branch.doubt!, true];
    }
  }
}

/** How many of a file's documents look like YAML or JSON, and do not parse. */
export const countUnparsed = (written: string): number =>
  [...documentsOf(wholeFile(cleaned(written).text))]
    .map(({ text }) => asYaml(text))
    .filter((text) => looksLikeYaml(text) && !('root' in parseTree(text))).length;

/** A quick test of whether a file has anything to do with gates. */
export function mayHoldGates(written: string): boolean {
  const { text } = cleaned(written);
  return (
    GATES_MENTION.test(text) || MESSAGE.test(text) || text.includes('kubernetes_feature_enabled') || mayBeBareList(text)
  );
}

/** Finds every feature gate setting in a file, and who receives it. */
export function extractSettings(
  input: Input,
  isGate: (name: string) => boolean,
  budget = { settings: LIMITS.settings },
): Extraction {
  const { text, odd } = cleaned(input.text);
  const file = wholeFile(text);
  const collector = new Collector(budget, variablesIn(file));
  const place = { ...placeOfFile(input.file), running: isReportFile(input.file, text) };
  const source = readLogs(file, place, collector);
  readText(source, place, collector, 0);
  if (!GATES_MENTION.test(text)) readBareList(source, place, collector, isGate);

  const { notices } = collector;
  const invocations = collector.invocations(isGate);
  const configured = invocations.filter((one) => one.source !== 'running' && typeof one.receiver !== 'string');
  if (configured.length > 0 && text.length <= LIMITS.documentLength) markBranches(text, configured);
  const entries = odd.length > 0 ? configured.flatMap(entriesIn) : [];
  for (const character of odd) {
    const entry = entryBrokenBy(character, text, entries);
    if (!entry || entry.fault) continue;
    entry.fault = describeOdd(character);
    // The finding is about the name if that is refused too.
    if (notices.length < MOST_NOTICES)
      notices.push({ line: file.lineAt(character.offset), message: entry.fault.statement });
  }
  return { invocations, notices };
}
