import { compareVersions } from '@/lib/lifecycle/version';
import { readArguments, readCommand } from './arguments';
import type { Collector } from './collector';
import { placeAt } from './installers';
import { LIMITS, tooDeep } from './limits';
import { addFlag } from './lists';
import type { SettingKind } from './model';
import { componentRun, GATES_KEY, installerRun, programName } from './names';
import { apart, belongingTo, inConfig, inInstaller, inMap, IN_VARIABLE, locked, maybeChart, owned } from './scope';
import { UNDER_GUARD, underKey, type Scope } from './scope';
import { holdsVariable, VERSION_TEST } from './templates';
import { childrenOf, fieldOf, keyOf, memberOf, nestedIn, textOf } from './tree';
import type { Child, Collection, Node, Scalar } from './tree';
import { readFlagsIn, readListIn, within, wordsIn } from './values';
import { splitWords } from './words';

const IN_PATCH = 'It is in a patch, which other operations may count on.';
const IN_STRING = 'It is in a string, and nothing shows that the string is run or read as a config.';
const REPEATED = 'Its key is repeated, and deleting the last would bring the first to life.';
const ARGV = /^(entrypoint|command|args)$/i;
/** Prose, schemas, records of field ownership, and what a task looks for. */
const NOT_SETTINGS =
  /^(f:.*|openAPIV3Schema|description|summary|title|help|documentation|comment|notes?|regexp?|search_string|insert(after|before)|(failed_|changed_)?when|that)$/i;
/** Keys whose strings are scripts or files. */
const CONTENT =
  /^(run|(before_|after_)?script|shell|cmd|command|args|runcmd|bootcmd|\w+Commands?|user_?data|content|inline|data|stringData|\w*patch(es)?)$/i;
const RELEASE_KEY = /^(kubernetes|kube|k8s)[-_]?version$/i;

function addScalar(kind: SettingKind, name: string, value: string, node: Node, scope: Scope, found: Collector): void {
  const removal = 'What to write in its place is for you to decide.';
  found.add(scope, 'config', [{ kind, name, value, range: node.range, removal }]);
}

/** A value in a component's config file. */
function readConfigValue(node: Scalar, scope: Scope, found: Collector): void {
  const path = scope.keys.slice(scope.config!.depth).join('.');
  const { text } = node.value;
  const use = /^profiles\.(?:plugins\.\w+\.(enabled|disabled)|pluginConfig)\.name$/.exec(path);
  if (use && text !== '*') addScalar('scheduler-plugin', text, use[1] ?? 'configured', node, scope, found);
  else if (!/^(apiVersion|kind)$|secret$|token$|key$/i.test(path) && text.length <= 100)
    addScalar('config-value', path, text, node, scope, found);
}

/** Reads the settings in a parsed document. */
export function readTree(root: Node, start: Scope, found: Collector): void {
  let depth = 0;

  function visit(node: Node, outer: Scope): void {
    if (++depth > 2 * LIMITS.depth) throw tooDeep();
    const scope = within(outer, node);
    if (node.shape === 'scalar') visitScalar(node, scope);
    else if (node.shape === 'list') visitList(node, scope);
    else visitMap(node, scope);
    depth--;
  }

  function visitScalar(node: Scalar, scope: Scope): void {
    if (node.block) found.ties.blocks.push({ range: node.range, text: node.value.text });
    if (scope.config && scope.component) readConfigValue(node, scope, found);
    const isContent =
      scope.keys.slice(-2).some((key) => CONTENT.test(key)) && !/^(msg|message)$/.test(scope.keys.at(-1)!);
    found.readText(node.value, isContent ? scope : locked(scope, IN_STRING));
  }

  function visitList(list: Collection, scope: Scope): void {
    const texts = list.children.map(({ node }) => textOf(node));
    const isArguments = texts.some((text) => /^--[\w-]+(=\S*)?$/.test(text) || /^--feature.gates/.test(text));
    if (isArguments) readCommand(wordsIn(list, scope.keys.at(-1) ?? '', found), scope, found);
    for (const [index, child] of list.children.entries()) {
      const name = memberOf(child.node, /^(name|key)$/i)?.node;
      const value = memberOf(child.node, GATES_KEY.test(textOf(name)) ? /^(value|default)$/i : /^value$/i);
      if (memberOf(child.node, /^op$/)) visitPatch(child.node, scope);
      else if (name?.shape === 'scalar' && value) {
        const inner = inMap(within(scope, child.node), child.node as Collection);
        visitMember({ key: name.value, node: value.node, removal: child.removal }, inner);
      } else if (!isArguments || !/^-/.test(texts[index]!)) visit(child.node, apart(scope, index));
    }
  }

  /** A JSON patch's path stands for the keys that it names. */
  function visitPatch(operation: Node, scope: Scope): void {
    const [path, value] = [/^path$/, /^value$/].map((key) => memberOf(operation, key)?.node);
    if (path?.shape === 'scalar' && value && /^(add|replace)$/.test(fieldOf(operation, /^op$/))) {
      const keys = [...path.value.matches(/[^/]+/g)].slice(-LIMITS.depth / 2);
      const inner = { ...locked(scope, IN_PATCH), patch: true };
      visit(
        nestedIn(
          keys.map((key) => key.replace(/~1/g, () => '/')),
          value,
          IN_PATCH,
        ),
        inner,
      );
    }
    found.cover(operation.range);
  }

  /** A container's command and arguments are one command line, whose program may be the image's own. */
  function visitContainer(map: Collection, parts: Child[], scope: Scope): void {
    const words = parts
      .toSorted((a, b) => 'eca'.indexOf(keyOf(a)[0]!.toLowerCase()) - 'eca'.indexOf(keyOf(b)[0]!.toLowerCase()))
      .flatMap(({ key, node }) =>
        node.shape === 'scalar' ? splitWords(node.value, 'It is the whole command.') : wordsIn(node, key!.text, found),
      );
    const inner = parts.reduce((around, { node }) => within(around, node), scope);
    const [image, name] = [fieldOf(map, /^image$/i), fieldOf(map, /^name$/)];
    const isListed = /^(init|ephemeral)?containers$/i.test(scope.keys.at(-1) ?? '');
    const component = componentRun(image) ?? (isListed ? componentRun(name) : null);
    const installer = installerRun(image);
    const first = words[0]?.value.text ?? '';
    if (!first.startsWith('-') && !installer) {
      const isCustomBuild = component && !componentRun(first) && !/sh$|runner$/.test(first) && !holdsVariable(first);
      // The image of a component may hold other programs too.
      return readCommand(words, isCustomBuild ? owned(inner, component, 'named') : inner, found);
    }
    if (installer && !/hyperkube/.test(image)) return readArguments(words, inInstaller(inner, installer), found);
    const other = image && !holdsVariable(image) ? programName(image) : isListed && name && `the container ${name}`;
    const byName = inner.component && inner.standing === 'named' && !other ? inner.component : null;
    const receiver =
      (component ?? byName) ? owned(inner, component ?? byName, 'shown') : other ? belongingTo(inner, other) : inner;
    readCommand(words, apart(receiver, map.range.start), found);
  }

  function visitMap(map: Collection, outer: Scope): void {
    const scope = inMap(outer, map);
    const [apiVersion, kind] = [memberOf(map, /^apiVersion$/)?.node, fieldOf(map, /^kind$/)];
    // An installer that patches or embeds a config writes the version itself.
    if (apiVersion && scope.config?.depth === 0 && map === root && !outer.installer)
      addScalar('config-version', textOf(apiVersion), kind, apiVersion, scope, found);
    // A KMS provider that gives no version is of the first.
    if (scope.config && scope.keys.at(-1) === 'kms' && !apiVersion)
      addScalar(
        'config-value',
        `${scope.keys.slice(scope.config.depth).join('.')}.apiVersion`,
        'v1',
        map,
        scope,
        found,
      );

    const isScript = ({ node }: Child) =>
      node.shape === 'scalar' && (!memberOf(map, /^image$/i) || /\n|[;&|]/.test(node.value.text));
    const argv = map.children.filter(
      (child) =>
        ARGV.test(keyOf(child)) &&
        child.node.shape !== 'map' &&
        !isScript(child) &&
        childrenOf(child.node).every(({ node }) => node.shape === 'scalar'),
    );
    if (argv.length > 0) visitContainer(map, argv, scope);

    const encoding = fieldOf(map, /^encoding$/);
    const last = new Map(map.children.map((child) => [keyOf(child), child]));
    const repeated = new Set(map.children.filter((child) => last.get(keyOf(child)) !== child).map(keyOf));
    for (const child of map.children) {
      const key = keyOf(child);
      const isRepeated = key !== '' && repeated.has(key) && !scope.mention;
      const inner = isRepeated ? locked(scope, REPEATED) : scope;
      const encoded =
        key === 'binaryData' || (key === 'data' && kind === 'Secret')
          ? childrenOf(child.node)
          : /^content$/.test(key) && /b(ase)?64/.test(encoding)
            ? [child]
            : [];
      for (const { key: name, node } of encoded)
        if (node.shape === 'scalar')
          found.readBase64(node.value, underKey(inner, name?.text ?? ''), /gz/.test(encoding));
      if (argv.includes(child)) {
        // A script may stand among the arguments.
        for (const { node } of childrenOf(child.node))
          if (/^[^-]\S*\s/.test(textOf(node)) && !found.isCovered(node.range.end - 2))
            visit(node, underKey(inner, key));
      } else if (isRepeated && last.get(key) !== child) {
        const line = found.lineAt(last.get(key)!.key!.range().start);
        found.notice(
          child.key!.range().start,
          `The key ${key.slice(0, 60)} is repeated on line ${line}, and only the last counts.`,
        );
        visitMember(child, { ...inner, unused: `The same key on line ${line} replaces it.` }, map);
      } else if (encoded.length === 0) visitMember(child, inner, map);
    }
  }

  function visitMember(child: Child, outer: Scope, siblings?: Collection): void {
    const { node } = child;
    const key = keyOf(child);
    // An extension key only holds an anchor, which is read where it is used.
    if (NOT_SETTINGS.test(key) || (/^x-/.test(key) && node.shared) || (key === 'name' && /\s/.test(textOf(node))))
      return found.cover(node.range);
    let scope = underKey(outer, key, siblings);
    if (key.endsWith('last-applied-configuration'))
      scope.unused = "It is in kubectl's record of an earlier apply, which no component reads.";
    if (/^(el(se )?)?if\b/.test(key) && VERSION_TEST.test(key)) scope = { ...outer, doubt: UNDER_GUARD };
    if (/^[A-Z\d_]+$/.test(key)) scope = locked(scope, IN_VARIABLE);
    const release =
      RELEASE_KEY.test(key) || (key === 'version' && scope.installer)
        ? /^v?(1\.\d+)/.exec(textOf(node))?.[1]
        : undefined;
    if (release && (!found.release || compareVersions(release, found.release) < 0)) found.release = release;

    const place = placeAt(scope.keys, scope.standing === 'other' ? undefined : scope.installer);
    const isOwn = place?.own && !scope.component;
    const isListed = place && (isOwn || (scope.standing === 'named' && !place.own));
    const shown = isListed ? owned(scope, scope.component, 'shown') : scope;
    if (place?.holds === 'config' && node.shape === 'map')
      return visit(node, isListed ? inConfig(scope, scope.component, false) : scope);
    if (place?.holds === 'arguments' && node.shape === 'scalar')
      return readArguments(splitWords(node.value, IN_STRING), inInstaller(scope, place.installer), found);
    const isVariable = /^KUBE[A-Z_]+_(ARGS|OPTS|FLAGS)$/.test(key) && scope.standing === 'named';
    const holdsGates =
      /(args|arguments|flags)$/i.test(key) &&
      (memberOf(node, /^-*feature-gates$/) ||
        childrenOf(node).some((item) => fieldOf(item.node, /^name$/) === 'feature-gates'));
    if (place?.holds === 'flags' || isVariable || holdsGates) {
      const receiver = isVariable ? owned(scope, scope.component, 'shown') : shown;
      return readFlagsIn(child, { ...receiver, config: undefined }, found);
    }
    const flag =
      place && place.holds !== 'config' && place.holds !== 'arguments'
        ? place.holds
        : GATES_KEY.test(key) || key === 'customNoUpgrade'
          ? 'feature-gates'
          : /runtime[-_]?config$/i.test(key) && scope.component === 'kube-apiserver'
            ? 'runtime-config'
            : null;
    if (flag) {
      // No config of Kubernetes' own takes a string or a list under this key.
      const isChartLike =
        key === 'featureGates' &&
        node.shape !== 'map' &&
        !scope.component &&
        !scope.installer &&
        !scope.mention &&
        scope.standing !== 'other';
      const receiver =
        flag !== 'feature-gates' && isListed
          ? owned(scope, 'kube-apiserver', 'shown')
          : isChartLike
            ? maybeChart(scope)
            : shown;
      const isRead = readListIn(flag, child, receiver, found);
      if (
        node.shape !== 'scalar' &&
        node.sequence &&
        /^kube\w+_feature_gates$/.test(key) &&
        scope.component &&
        place?.installer.inherits
      )
        node.sequence.emptied = 'In Kubespray, an empty list for one component inherits the list for all.';
      if (isRead) return;
    }
    if (node.shape === 'scalar' && /^-*(emulated|min-compatibility)-version$/.test(key))
      return addFlag({ name: child.key!, value: node.value, removal: child.removal }, outer, found);
    visit(node, scope);
  }

  visit(root, start);
}
