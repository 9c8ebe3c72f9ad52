import { LIMITS, InputError } from '../limits';
import type { Extraction, Input } from '../model';
import { mayBeBareList, readBareList } from './bare';
import { Collector } from './collector';
import { Outline } from './outline';
import { wholeFile, part, rewritten, type Excerpt } from './excerpt';
import { inside, placeOfFile, type Place } from './place';
import { hasBranches, isTemplate, maskTemplates } from './templates';
import { GATES_MENTION, MENTION } from './vocabulary';
import { mayPassLimits, parseTree } from './yaml-parse';
import { YamlWalk } from './yaml-walk';

const MOST_NOTICES = 20;
const DOCUMENT_MARK = /^(?:---|\.\.\.)(?!\S)/gm;
const FIRST_CONTENT = /^[ \t]*([^\s#%].{0,300})/m;
const YAML_START = /^(?:-(?:\s|$)|\{|\[\s*(?:["'{[]|$)|[&!]\S|["']?[\w./-]+["']?[ \t]*:(?:\s|$))/;

function* documentsOf(source: Excerpt): Generator<Excerpt> {
  let start = 0;
  for (const { index } of source.text.matchAll(DOCUMENT_MARK)) {
    yield part(source, start, index);
    start = index + 3;
  }
  yield part(source, start);
}

function readDocument(written: Excerpt, place: Place, collector: Collector, level: number): void {
  const oversize = written.text.length > LIMITS.documentLength;
  const mentions = MENTION.test(written.text);
  if (!mentions && !mayPassLimits(written.text)) return;
  // Comment lines of JSON become YAML's.
  const source = oversize ? written : rewritten(written, maskTemplates(written.text).replace(/^( *)\/\//gm, '$1##'));
  const isYaml = YAML_START.test(FIRST_CONTENT.exec(source.text)?.[1] ?? '');
  const notice = (offset: number, message: string) => {
    if (collector.notices.length < MOST_NOTICES && GATES_MENTION.test(written.text))
      collector.notices.push({ line: source.lineAt(offset), message });
  };
  const readEmbedded = (excerpt: Excerpt, around: Place) => readText(excerpt, around, collector, level + 1);

  if (level === 0) collector.branches = hasBranches(written.text);
  const start = Math.max(0, written.text.search(/\S/));
  if (level === 0 && isTemplate(written.text)) {
    notice(start, 'This template was searched without being rendered. Check its output too.');
  }
  if (isYaml) {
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

/** Evens out line ends and indentation. Only line numbers are reported, so columns may move. */
function evenedOut(text: string): string {
  // In pieces, since one replacement keeps all its matches in memory.
  const unix = (piece: string) => piece.split(/\r\n?/).join('\n');
  const lines = (text.includes('\r') ? text.replace(/[^]{1,1000000}\n?/g, unix) : text).replace(/^\ufeff/, '');
  return lines.length > LIMITS.documentLength
    ? lines
    : lines.replace(/[\u00a0\u3000]/g, ' ').replace(/^[ \t]*\t/gm, (indent) => indent.replaceAll('\t', '  '));
}

/** A quick test of whether a file has anything to do with gates. */
export const mayHoldGates = (text: string): boolean =>
  GATES_MENTION.test(text) || text.includes('kubernetes_feature_enabled') || mayBeBareList(text);

/** Finds every feature gate setting in a file, and who receives it. */
export function extractSettings(
  { file, text }: Input,
  isGate: (name: string) => boolean,
  budget = { settings: LIMITS.settings },
): Extraction {
  const collector = new Collector(budget);
  const source = wholeFile(evenedOut(text));
  const place = placeOfFile(file);
  readText(source, place, collector, 0);
  if (!GATES_MENTION.test(text)) readBareList(source, place, collector, isGate);
  return { invocations: collector.invocations(), notices: collector.notices };
}
