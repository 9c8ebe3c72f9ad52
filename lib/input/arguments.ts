import type { Collector } from './collector';
import { Excerpt } from './excerpt';
import { placeAt, sectionNamed } from './installers';
import { addFlag, entriesOf, flagName, listIn, withBareNames, type Flag } from './lists';
import { searchMentions } from './mentions';
import type { Fault } from './model';
import { componentIn, GATES_KEY } from './names';
import { IN_VARIABLE, locked, owned, underKey, type Scope } from './scope';
import { holdsVariable } from './templates';
import type { Removal } from './tree';
import { splitWords, type Word } from './words';

const ONE_DASH: Fault = { statement: 'The flag needs two dashes.', fix: 'Write it with two.' };
const SPACED: Fault = {
  statement: 'In a list of arguments, a space does not separate a flag from its value.',
  fix: 'Write = between them.',
};
const IN_ANOTHER_FLAG = "It stands in another flag's value, which may not reach a Kubernetes component.";

const together = (one: Removal, other: Removal): Removal =>
  typeof one === 'string' ? one : typeof other === 'string' ? other : [...one, ...other];

/** A list that a person typed with spaces in it. */
const continuesList = (list: string, next: string): boolean =>
  (/[,=]$/.test(list) && /^(\$|[A-Z]|true|false)/.test(next)) || /^[,=]|^[A-Z]\w+=(true|false)/.test(next);

/** Pairs flags with their values, and passes other words on. A `dashless` list, as k3s takes, has only flags. */
function* flagsIn(words: Word[], dashless: boolean): Generator<Flag | Word> {
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    const [lead = '', dashes, name = '', separator] = /^(-{0,2})([a-zA-Z][\w.-]*)(=|\s+|$)/.exec(word.value.text) ?? [];
    const isList = Boolean(listIn(flagName(name)));
    if (!name || (dashes !== '--' && !(isList && (dashes || separator === '=')) && !(dashless && !dashes))) {
      yield word;
      continue;
    }
    const flag: Flag = { name: word.value.slice(0, dashes!.length + name.length), value: null, removal: word.removal };
    const next = () => words[index + 1]?.value.text ?? '-';
    if (separator) flag.value = word.value.slice(lead.length);
    else if (dashes && (!next().startsWith('-') || (words[index + 1] && /-args?$/.test(name)))) {
      const { value, removal } = words[++index]!;
      // A variable after a switch may hold more flags.
      const mayBeFlags = holdsVariable(value.text) && !isList;
      Object.assign(flag, { value, removal: mayBeFlags ? IN_VARIABLE : together(flag.removal, removal) });
    }
    const pieces = flag.value ? [flag.value] : [];
    while (isList && pieces.length > 0 && continuesList(pieces.at(-1)!.text, next())) {
      const { value } = words[++index]!;
      pieces.push(value.slice(0, 0).standingFor(' '), value);
    }
    if (pieces.length > 1) Object.assign(flag, { value: Excerpt.join(pieces), removal: 'Its list has spaces in it.' });
    if (dashes === '-') flag.fault = ONE_DASH;
    else if (separator && separator !== '=') flag.fault = SPACED;
    yield flag;
  }
}

/** Words that a component gets as they are. */
export function readFlags(words: Word[], scope: Scope, found: Collector, { dashless = false, expand = true } = {}) {
  for (const flag of flagsIn(words, dashless)) {
    if ('name' in flag) addFlag(flag, scope, found);
    if ('name' in flag || !holdsVariable(flag.value.text)) continue;
    found.open(scope);
    // `$ARGS,A=true` goes on with the list that the variable ends in.
    const lead = /^\$\{?\w+\}?,(?=[A-Z]\w+=)/.exec(flag.value.text)?.[0];
    if (lead)
      found.add(
        scope,
        'command',
        entriesOf('feature-gates', flag.value.slice(lead.length), IN_VARIABLE, locked(scope, IN_VARIABLE), found),
      );
    for (const definition of expand ? found.variables.behind(flag.value) : []) {
      definition.passedOn++;
      if (definition.standsAlone) continue;
      const inner = { ...locked(scope, IN_VARIABLE), doubt: definition.scope.doubt ?? scope.doubt };
      readFlags(definition.words ?? splitWords(definition.value, []), inner, found, { expand: false });
    }
  }
}

/** Words of a program that is not a component: only the flags that the installers' table lists reach one. */
export function readArguments(words: Word[], scope: Scope, found: Collector): void {
  for (const flag of flagsIn(words, false)) {
    if (!('name' in flag)) {
      // Another program's variables are its own.
      for (const { value } of scope.standing === 'other' ? found.variables.behind(flag.value) : [])
        searchMentions(value, scope, found);
      continue;
    }
    if (!flag.value) continue;
    const name = flagName(flag.name.text);
    // k3d ends a value with the nodes that it is for.
    const value = flag.value.slice(0, scope.installer && /@[\w:*,;[\]-]+$/.exec(flag.value.text)?.index);
    const isWhole = value.text === flag.value.text;
    const word = { value, removal: flag.removal };
    const place = placeAt([name], scope.installer);
    const inner = underKey(scope, name);
    const [prefix, section = ''] = /^([\w-]+)\.(?=[\w-]+(=|$))/.exec(value.text) ?? [];
    if (name === 'extra-config' && prefix && sectionNamed(section)) {
      const receiver = owned(scope, sectionNamed(section), 'shown');
      readFlags([{ ...word, value: value.slice(prefix.length) }], receiver, found, { dashless: true });
    } else if (place?.holds === 'arguments' && scope.level < 4) {
      const deeper = { ...scope, level: scope.level + 1 };
      readArguments(/^\S+\s/.test(value.text) && isWhole ? splitWords(value, flag.removal) : [word], deeper, found);
    } else if (place?.holds === 'flags' || /-arg$/.test(name)) {
      const receiver = place && inner.exact ? owned(inner, inner.component, 'shown') : inner;
      const proven = scope.standing === 'other' ? locked(receiver, 'Its program is not a known installer.') : receiver;
      readFlags(/-arg$/.test(name) ? [word] : splitWords(value, flag.removal), proven, found, { dashless: true });
    } else if (place && listIn(place.holds)) {
      const receiver = owned(inner, place.holds === 'feature-gates' ? inner.component : 'kube-apiserver', 'shown');
      const entries = entriesOf(place.holds, value, flag.removal, receiver, found);
      found.add(receiver, 'command', place.installer.signs ? withBareNames(entries) : entries);
    } else if (/^(feature-gates|config|runtime-config|[\w-]+-version)$/.test(name)) addFlag(flag, scope, found);
    else if (GATES_KEY.test(name)) found.add(inner, 'installer', entriesOf('feature-gates', value, [], inner, found));
    else if (/^set(-string)?$|^patch$/.test(name)) found.readText(value, { ...scope, mention: true });
    else if (value.text.includes('--')) {
      const passedOn = { ...owned(scope, componentIn(name), 'guessed', IN_ANOTHER_FLAG), mention: true };
      found.readText(value, passedOn);
    }
  }
}
