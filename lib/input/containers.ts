import { readArguments } from './arguments';
import type { Collector } from './collector';
import { readCommand } from './commands';
import { componentRun, installerRun, programName } from './names';
import { apart, belongingTo, inInstaller, owned, type Scope } from './scope';
import { holdsVariable } from './templates';
import { childrenOf, fieldOf, keyOf, memberOf, textOf, type Child, type Collection } from './tree';
import { within, wordsIn } from './values';
import { splitWords } from './words';

/** The members that make up a command line, in its order. A string is one only beside an image, as in Compose. */
export const argvOf = (map: Collection): Child[] =>
  [/^entrypoint$/i, /^command$/i, /^args$/i]
    .flatMap((key) => memberOf(map, key) ?? [])
    .filter(({ node }) =>
      node.shape === 'scalar'
        ? memberOf(map, /^image$/i) && !/\n|[;&|]/.test(textOf(node))
        : node.shape === 'list' && childrenOf(node).every((item) => item.node.shape === 'scalar'),
    );

/** A container's command and arguments are one command line, whose program may be the image's own. */
export function readContainer(map: Collection, argv: Child[], outer: Scope, found: Collector): void {
  const words = argv.flatMap((child) =>
    child.node.shape === 'scalar'
      ? splitWords(child.node.value, 'It is the whole command.')
      : wordsIn(child.node, keyOf(child), found),
  );
  const scope = argv.reduce((around, { node }) => within(around, node), apart(outer, map.range.start));
  const image = fieldOf(map, /^image$/i);
  const name = /^(init|ephemeral)?containers$/i.test(scope.keys.at(-1) ?? '') ? fieldOf(map, /^name$/) : '';
  const component = componentRun(image) ?? componentRun(name);
  const installer = installerRun(image);
  const first = words[0]?.value.text ?? '';

  if (installer && /^(server|agent|controller|worker|-.*)$/.test(first))
    return readArguments(words, inInstaller(scope, installer), found);
  if (!first.startsWith('-')) {
    const hyperkube = programName(image) === 'hyperkube' && /^[a-z-]+$/.test(first) && !/sh$|^hyper/.test(first);
    if (hyperkube) words.unshift({ value: words[0]!.value.standingFor('hyperkube'), removal: [] });
    // Under another name, a custom build takes the component's gates, and flags of its own.
    const isCustomBuild =
      component && !words.some(({ value }) => componentRun(value.text) ?? /^-\w*c$/.test(value.text));
    return isCustomBuild
      ? readArguments(words, owned(scope, component, 'named'), found)
      : readCommand(words, scope, found);
  }
  const other = image && !holdsVariable(image) ? programName(image) : name && `the container ${name}`;
  const receiver = component ?? (scope.exact && !other ? scope.component : null);
  readCommand(words, receiver ? owned(scope, receiver, 'shown') : other ? belongingTo(scope, other) : scope, found);
}
