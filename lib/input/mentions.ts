import type { Collector, Entry } from './collector';
import { blank, type Excerpt } from './excerpt';
import { componentIn, componentRun, GATES_KEY, projectIn } from './names';
import { apart, belongingTo, owned, underKey, type Scope } from './scope';
import { withoutBlockComments } from './templates';

const COMMENT = /"[^"\n]*"|'[^'\n]*'|(?<!\S)(?:#|\/\/ |^;|^\/\/).*/gm;
/** `A=true`, `"A": true` and `["A"] = "true"`, after nothing but punctuation. */
const PAIR =
  /(?:^|[^\w#]{1,200}?)(?:kube:)?([A-Z]\w{0,99}[a-z]\w{0,99})\\{0,3}["']?\]?[ \t]{0,99}\|?([:=])(?!=)[ \t]{0,99}\\{0,3}["']?([Tt]rue|[Ff]alse)\b/dy;
/** What `sed` or `grep` looks for, and an example in a program's help, is not being set. */
const SOUGHT = /\bs([/|#])[^/|#]*$|\bsed\b[^|;]*["' ]\/[^/]*$|\be?grep\b[^|;&]*$|(?:for example|e\.g\.):? ?\W*$/;
export const SENTENCE = /(?:^|\s)(?:the|an?|is|are|was|be|must|should|ha(?:ve|s)|with|to|of|by|use|add|please) |`$/i;
export const IN_PROSE = 'It stands in a sentence, which may only speak of it.';
const REACH = 300;

export const withoutComments = (text: string): string =>
  withoutBlockComments(text).replace(COMMENT, (match) => (/^["']/.test(match) ? match : blank(match)));

/** The gates of a map or a list in any syntax, from an index on: broken YAML, HCL, a jq program. */
export function pairsIn(source: Excerpt, from: number): Entry[] {
  const entries: Entry[] = [];
  PAIR.lastIndex = from;
  for (let match = PAIR.exec(source.text); match; match = PAIR.exec(source.text)) {
    const range = source.range(match.indices![1]![0], PAIR.lastIndex);
    const removal = 'Only a search of the text found it, so no edit is proven safe.';
    entries.push({ kind: 'gate', name: match[1]!, value: match[3]!, range, removal, mention: true });
  }
  return entries;
}

function scopeOf(key: string, before: string, after: string, outer: Scope): Scope {
  const byKey = underKey(outer, key);
  const words = [...before.split(/\s+/).reverse(), ...after.split(/\s+/)].filter((word) => !word.startsWith('-'));
  const word = [key, ...words].find((one) => projectIn(one) ?? componentIn(one) ?? componentRun(one));
  if (word === undefined || word === key) return byKey;
  const project = projectIn(word);
  return project ? belongingTo(byKey, project) : owned(byKey, componentIn(word) ?? componentRun(word), 'named');
}

/** Finds the gates that no reader has taken, so that none goes unreported. Their line may say whose they are. */
export function searchMentions(written: Excerpt, outer: Scope, found: Collector): void {
  if (!GATES_KEY.test(written.text)) return;
  const source = written.rewritten(withoutComments(written.text));
  const { text } = source;
  for (const { 0: mention, index } of text.matchAll(new RegExp(GATES_KEY, 'gi'))) {
    const entries = pairsIn(source, index + mention.length).filter(({ range }) => !found.isCovered(range.start));
    if (entries.length === 0) continue;
    const line = text
      .slice(Math.max(0, index - REACH), index)
      .split('\n')
      .at(-1)!;
    const prefix = /[\w.-]*$/.exec(line)![0];
    const before = line.slice(0, line.length - prefix.length);
    const after = text.slice(index + mention.length, index + REACH).split('\n')[0]!;
    if (SOUGHT.test(before) || /\bstate=absent\b/.test(before + after)) {
      for (const { name, range } of entries) {
        found.ties.sought.push(name);
        found.cover(range);
      }
      continue;
    }
    const scope = apart(scopeOf(prefix + mention, before, after, outer), entries[0]!.range.start);
    const doubt = !outer.running && SENTENCE.test(before) ? IN_PROSE : scope.doubt;
    found.add({ ...scope, doubt, mention: true }, prefix.startsWith('-') ? 'command' : 'installer', entries);
  }
}
