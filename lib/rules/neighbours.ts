import type { Setting } from '@/lib/input/model';
import { holdsVariable } from '@/lib/input/templates';
import type { RuleIndex } from './rule-index';

export const CUT = '⋯';
const LONGEST = 200;
const NAME = /^(?:kube\s*:\s*|--?(?=[a-z]{2,}-)|--)?(?:(?!--)[^\s;:=])*/;
const VALUE = /^(?:kube=)?["']?(?:\$\{?\w+\}?|[\w.]*)["']?[\s;]?/;
const PLAIN = /^(?:kube|true|false|yes|no|on|off|null|[01tfyn])$/i;
/** A flag, or an installer's `key=value`, has begun inside the entry. */
const NEIGHBOUR = /--|(?:^|[\s;])-\w|(?:^|[\s;])(?!kube\s*:)[a-z][\w.-]*\s*[=:](?!\s*(?:true|false)$)/;
const LISTS: Setting['kind'][] = ['gate', 'admission-plugin', 'runtime-config'];

function cut(text: string, kept: string): string {
  if (kept === text && text.length <= LONGEST) return text;
  // An ellipsis reads as a placeholder, so it marks only the cut of what held one.
  return kept.slice(0, LONGEST) + (holdsVariable(text) ? '…' : CUT);
}

/** A name up to where another word or flag begins. */
export function cutName(index: RuleIndex, name: string): string {
  const words = name.length > LONGEST ? [] : (name.match(/\w+/g) ?? ['true']);
  const isVariable = /^[$<{%]/.test(name) && !NEIGHBOUR.test(name);
  const isOwn = words.length > 0 && (isVariable || words.every((word) => PLAIN.test(word) || index.resembles(word)));
  return isOwn ? name : cut(name, /^-\w/.test(name) && !/^-\w+-/.test(name) ? '-' : NAME.exec(name)![0]);
}

/**
 * A missing quote, comma or dash makes a setting swallow the flags beside it, and reports get pasted in public. So the
 * rules see names and values only up to where another may begin. What is cut is refused as the whole would be.
 */
export function withoutNeighbours(index: RuleIndex, settings: Setting[]): Setting[] {
  const swallowing = new Set<string>();
  return settings.flatMap((setting) => {
    const { kind, list } = setting;
    const isEntry = LISTS.includes(kind);
    const isNamed = () => kind === 'gate' && index.resembles(setting.name.replace(/^(?:kube)?\s*:\s*/, ''));
    // The commas of the swallowed value make entries too.
    if (isEntry && swallowing.has(`${kind} ${list}`) && !isNamed()) return [];
    if (isEntry && !setting.type && NEIGHBOUR.test(`${setting.name}=${setting.value ?? 'true'}`))
      swallowing.add(`${kind} ${list}`);

    const name = /^[\w./][\w./-]{0,99}$/.test(setting.name) ? setting.name : cutName(index, setting.name);
    let { value } = setting;
    if (value && (kind === 'gate' || kind === 'runtime-config')) {
      const isOwn = isNamed() || (/^[^-]/.test(name) && (name.includes('/') || PLAIN.test(value)));
      value = cut(value, isOwn && name === setting.name ? VALUE.exec(value)![0] : '');
    }
    return name === setting.name && value === setting.value ? setting : { ...setting, name, value };
  });
}

/** The value of a flag that names a release. */
export const cutValue = (value: string): string => cut(value, /^(?:kube=)?(?:v?\d+\.[\d.]+)?/.exec(value)![0]);
