import { matchAt } from './excerpt';

/** A stretch of a file that takes effect only under a condition. */
export interface Branch {
  start: number;
  end: number;
  /** What a finding inside it adds. Null for a template's condition around a whole document. */
  doubt: string | null;
}

const IN_TEMPLATE = 'It stands in a branch of a template, which may not be taken.';
const UNDER_GUARD = 'It stands under a test of a version, which may not hold.';

const VERSION_TEST = /version|\bver\b|_ver\b|minor|semver|\b1\.\d/i;
const TEMPLATE_TAG =
  /(?:\{\{|[{<]%|%\{|#@)[-~+]?\s*(?:(if|unless|with|range|for|define|block)|end(?:if|for|with|block)?)\b((?:(?!%>)[^}\n]){0,500})/g;
const SHELL_WORD = /(?:^|[;&|] )[ \t]*(?:(if|case|ifn?eq)\s(.*?)(?=; *then|$)|fi\b|esac\b|endif\b)/gm;
/** A test whose branch is the indented lines under it: a later one of a shell's `if`, or one in another language. */
const INDENTED_TEST = /^([ \t]*)(?:elif (.*)|(?:\} ?)?(?:else ?)?if\b(.*[:{][ \t]*$))/gm;
/** `[[ … ]] && …`, and the `… ? … : …` of Terraform. */
const ONE_LINE_TEST = /^[ \t]*(?:\[\[? |test |\(\()(.{0,300}?) (?:&&|\|\|) .*|^(.{0,300}?) \? .*/gm;
const TASK_CONDITION = /^([ \t]*(?:- )?)(?:when|if):(.*(?:\n[ \t]+- [^:\n]*$)*)/gm;
const STARTS_DOCUMENT = /^[^\n]*\n(?:---\s*)?(?:apiVersion|kind):/;

/** Pairs openers with closers. One that is never closed reaches the end. */
function nested(
  text: string,
  pattern: RegExp,
  branchOf: (opener: RegExpExecArray) => Branch['doubt'] | undefined,
): Branch[] {
  const [branches, open]: [Branch[], (Branch | null)[]] = [[], []];
  for (const match of text.matchAll(pattern)) {
    if (match[1]) {
      const doubt = branchOf(match);
      const branch = doubt === undefined ? null : { start: match.index, end: text.length, doubt };
      if (branch) branches.push(branch);
      open.push(branch);
    } else {
      const branch = open.pop();
      if (branch) branch.end = match.index;
    }
  }
  return branches;
}

/** The Ansible task around a `when`, or the workflow's step around an `if`: from its dash to the next line that is no deeper than that. */
function taskAround(text: string, { 1: lead = '', index }: RegExpExecArray): Branch {
  const outer = new RegExp(String.raw`^ {0,${Math.max(0, lead.length - 2)}}[^\s#]`, 'gm');
  const from = Math.max(0, index - 32_768);
  const start = [...text.slice(from, index + lead.length).matchAll(outer)].at(-1)?.index ?? 0;
  outer.lastIndex = index + lead.length + 1;
  return { start: from + start, end: outer.exec(text)?.index ?? text.length, doubt: UNDER_GUARD };
}

function linesUnder(text: string, { 0: line, 1: indent = '', index }: RegExpExecArray): Branch {
  const outer = new RegExp(String.raw`^ {0,${indent.length}}(?!(?:\} ?)?el(?:se|if)\b|then\b)[^\s#]`, 'gm');
  return { start: index, end: matchAt(outer, text, index + line.length)?.index ?? text.length, doubt: UNDER_GUARD };
}

/** Every branch of a template, and those of scripts and playbooks that depend on a version. */
export function branchesIn(text: string): Branch[] {
  const templates = nested(text, TEMPLATE_TAG, ({ 1: word, 2: test = '', index }) => {
    if (!/^(if|unless|with)$/.test(word!)) return undefined;
    return !VERSION_TEST.test(test) && STARTS_DOCUMENT.test(text.slice(index, index + 600)) ? null : IN_TEMPLATE;
  });
  const scripts = nested(text, SHELL_WORD, ({ 2: test = '' }) =>
    VERSION_TEST.test(test) && !/feature.gates|[:{]\s*$/.test(test) ? UNDER_GUARD : undefined,
  );
  const lines = [...text.matchAll(ONE_LINE_TEST)]
    .filter(
      (match) =>
        VERSION_TEST.test(match[1] ?? match[2]!) && /[<>=]|-(?:l|g)[te]\b/.test(match[1] ?? match[2]!.replace('=', '')),
    )
    .map(({ 0: line, index }) => ({ start: index, end: index + line.length, doubt: UNDER_GUARD }));
  const tasks = [...text.matchAll(TASK_CONDITION)].filter((match) => VERSION_TEST.test(match[2]!)).slice(0, 1000);
  const blocks = [...text.matchAll(INDENTED_TEST)].filter(({ 0: line }) => VERSION_TEST.test(line)).slice(0, 1000);
  return [
    ...templates,
    ...scripts,
    ...lines,
    ...tasks.map((match) => taskAround(text, match)),
    ...blocks.map((match) => linesUnder(text, match)),
  ];
}
