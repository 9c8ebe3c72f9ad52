import type { Excerpt } from './excerpt';
import { LIMITS } from './limits';
import { withoutComments } from './mentions';
import { maskTags } from './templates';
import { nestedIn, scalarOf, type Child, type Collection, type Node } from './tree';

const UNPROVEN = 'No parser understood its file.';
/** A line, with those that a shell, PowerShell or a batch file continues it on. */
const LINE = /(?:.*[\\`^][ \t]*\n)*.+/g;
const MEMBER =
  /^(?:(?:const|let|var|export|set) +)?\$?["']?([\w./-]+)["']?(?:[ \t]+[?:+]?=(?!=)|[?:+]=|:(?!\S)|=(?=\s))[ \t]*/d;
const HERE_DOCUMENT = /<<[-~]?["']?([A-Z]\w*)["']?$/;
const STRING = /"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'/dg;

/** A tab is as wide as a list's dash and its space. */
const widthOf = (indentation: string): number => indentation.replaceAll('\t', '  ').length;

function stringsIn(source: Excerpt): Excerpt[] {
  return Array.from(source.text.matchAll(STRING), ({ indices }) =>
    source
      .slice(...(indices![1] ?? indices![2]!))
      .replace(/\\(["\\n])/g, ([, escaped]) => (escaped === 'n' ? '\n' : escaped!)),
  );
}

function valueOf(written: Excerpt): Node {
  const source = written.slice(0, written.text.replace(/[,;]$/, '').length);
  const strings = stringsIn(source);
  if (strings.length === 1 && /^(["']).*\1$/.test(source.text)) return scalarOf(strings[0]!, false);
  if (!/^(?:\[|[@\w.]*\(|["'])/.test(source.text) || strings.length === 0) return scalarOf(source);
  const children = strings.map((value) => ({ node: scalarOf(value, false), removal: UNPROVEN }));
  return { shape: 'list', children, range: source.range() };
}

/**
 * A tree guessed from indentation, for text that no parser takes: HCL, Nix, TOML, programs, `kubectl describe` and
 * broken YAML. What is found in it is a mention.
 */
export function outlineOf(written: Excerpt): Node {
  const source = written.rewritten(withoutComments(written.text));
  const text = maskTags(source.text);
  const root: Collection = { shape: 'map', children: [], range: source.range() };
  const open = [{ indent: -2, node: root }];
  const add = (key: Excerpt | undefined, node: Node) => {
    const parent = open.at(-1)!.node;
    if (key) parent.shape = 'map';
    parent.children.push({ key, node, removal: UNPROVEN } satisfies Child);
  };
  const addPath = (key: Excerpt | undefined, node: Node) => {
    const [first, ...rest] = key && !key.text.includes('/') ? [...key.matches(/[^."']+/g)].slice(-9) : [key];
    add(first, nestedIn(rest as Excerpt[], node, UNPROVEN));
  };
  const enter = (key: Excerpt | undefined, indent: number, at: Excerpt) => {
    const node: Collection = { shape: 'list', children: [], range: at.range() };
    addPath(key, node);
    if (open.length < LIMITS.depth / 10 + 10) open.push({ indent, node });
  };

  const lines = new RegExp(LINE);
  for (let match = lines.exec(text); match; match = lines.exec(text)) {
    const [lead = '', space = '', dash] = /^(\s*)(- +(?=\S))?/.exec(match[0])!;
    const line = source.slice(match.index + lead.length, match.index + match[0].trimEnd().length);
    if (!/[\w{]/.test(line.text) || !match[0].trim()) continue;
    const isTable = /^\[[\w."-]+\]$/.test(line.text) && !/^\["/.test(line.text);
    // A list's dashes may stand as far out as its key.
    const indent = isTable ? -1 : widthOf(space) + (dash ? 0.5 : 0);
    while (open.at(-1)!.indent >= indent) open.pop();
    const member = MEMBER.exec(line.text);
    if (dash && member) enter(undefined, indent, line);
    const key = member ? line.slice(...member.indices![1]!) : undefined;
    const value = line.slice(member?.[0].length ?? 0);
    const closer = HERE_DOCUMENT.exec(value.text)?.[1];
    const isBlock = member && /^[|>][-+]?$/.test(value.text);
    if (closer || isBlock) {
      const ending = new RegExp(closer ? `^[ \\t]*${closer}\\b|(?![^])` : `^ {0,${lead.length}}\\S|(?![^])`, 'gm');
      ending.lastIndex = lines.lastIndex;
      const end = ending.exec(text)!.index;
      addPath(key, scalarOf(written.slice(lines.lastIndex + 1, end), false));
      lines.lastIndex = end;
    } else if (line.text === '{') enter(undefined, widthOf(lead), line);
    else if (isTable) enter(line.slice(1, -1), indent, line);
    else if (member && /^(?:[@\w.]*[[{(]+)?$/.test(value.text)) enter(key, widthOf(lead), line);
    else if (!member && /[{:]$/.test(line.text))
      enter(
        line.slice(0, -1).trim().rewritten(line.text.slice(0, -1).trim().replace(/[."']/g, ' ')),
        widthOf(lead),
        line,
      );
    else addPath(key, valueOf(value));
  }
  return root;
}
