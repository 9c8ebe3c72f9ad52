import { compareVersions } from '@/lib/lifecycle/version';
import { readArguments } from './arguments';
import type { Collector } from './collector';
import { readCommand } from './commands';
import { readConfigNode } from './configs';
import { argvOf, readContainer } from './containers';
import { readBase64, readDataUrl } from './encoded';
import { placeAt } from './installers';
import { addFlag, listIn } from './lists';
import { GATES_KEY, GATES_MENTION, isSlipForGatesKey } from './names';
import { apart, holdsFlags, inConfig, inInstaller, inMap, IN_VARIABLE, locked, maybeChart, owned } from './scope';
import { UNDER_GUARD, underKey, type Scope } from './scope';
import { VERSION_TEST } from './templates';
import { childrenOf, fieldOf, keyOf, memberOf, nestedIn, textOf } from './tree';
import type { Child, Collection, Node, Scalar } from './tree';
import { eachMember, readFlagsIn, readListIn, within, wordsIn } from './values';
import { splitWords } from './words';
import { parseDocument, Unparsed } from './yaml';

const IN_PATCH = 'It is in a patch, which other operations may count on.';
const IN_STRING = 'It is in a string, and nothing shows that the string is run or read as a config.';
const LAST_APPLIED = "It is in kubectl's record of an earlier apply, which no component reads.";
/** Prose, schemas, records of field ownership, and what a task looks for. */
const NOT_SETTINGS =
  /^(f:.*|openAPIV3Schema|description|summary|title|help|documentation|comment|notes?|msg|message|regexp?|search_string|insert(after|before)|(failed_|changed_)?when|that)$/i;
/** Keys whose strings are scripts or files. */
const CONTENT =
  /^(run|(before_|after_)?script|shell|cmd|args|runcmd|bootcmd|\w*Commands?|user_?data|content|inline|data|stringData|\w*patch(es)?)$/i;
const DEEPEST_PATH = 30;

/** A map or a list of names and values that holds `feature-gates`, or a map whose keys are flags. */
const looksLikeFlags = (key: string, node: Node): boolean =>
  keyOf(childrenOf(node)[0] ?? { node, removal: [] }).startsWith('--') ||
  (/(args|arguments|flags)$/i.test(key) &&
    childrenOf(node).some((item) => (item.key?.text ?? fieldOf(item.node, /^name$/)) === 'feature-gates'));

/** The members whose values declare themselves base64. */
function encodedIn(map: Collection, child: Child): Child[] {
  const key = keyOf(child);
  if (key === 'binaryData' || (key === 'data' && fieldOf(map, /^kind$/) === 'Secret')) return childrenOf(child.node);
  return key === 'content' && /b(ase)?64/.test(fieldOf(map, /^encoding$/)) ? [child] : [];
}

/** Reads the settings in a parsed document. */
export function readTree(root: Node, start: Scope, found: Collector): void {
  function visit(node: Node, outer: Scope): void {
    const scope = node.shape === 'map' ? inMap(within(outer, node), node) : within(outer, node);
    readConfigNode(node, scope, found);
    if (node.shape === 'scalar') visitScalar(node, scope);
    else if (node.shape === 'list') visitList(node, scope);
    else visitMap(node, scope);
  }

  function visitScalar(node: Scalar, scope: Scope): void {
    if (node.block) found.ties.blocks.push({ range: node.range, text: node.value.text });
    if (node.binary) return readBase64(node.value, scope, found, { isFile: scope.keys.at(-1) === 'content' });
    if (/\bstate=absent\b/.test(node.value.text)) return found.cover(node.range);
    if (scope.standing === 'shown' || readDataUrl(node.value, scope, found)) return;
    found.readText(
      node.value,
      scope.keys.slice(-2).some((key) => CONTENT.test(key)) ? scope : locked(scope, IN_STRING),
    );
  }

  function visitList(list: Collection, scope: Scope): void {
    const isFlag = ({ node }: Child) => /^--[\w-]+(=\S*)?$|^--feature.gates/.test(textOf(node));
    const isArguments = scope.standing !== 'shown' && list.children.some(isFlag);
    if (isArguments) readCommand(wordsIn(list, scope.keys.at(-1) ?? '', found), scope, found);
    for (const [index, { node, removal }] of list.children.entries()) {
      const name = memberOf(node, /^(name|key)$/i)?.node;
      // A pipeline's parameter has a default.
      const value = memberOf(node, GATES_KEY.test(textOf(name)) ? /^(value|default)$/i : /^value$/i);
      if (memberOf(node, /^op$/) && memberOf(node, /^path$/)) visitPatch(node, scope);
      else if (name?.shape === 'scalar' && value)
        visitMember({ key: name.value, node: value.node, removal }, inMap(within(scope, node), node as Collection));
      else if (!isArguments || !textOf(node).startsWith('-')) visit(node, apart(scope, index));
    }
  }

  /** A JSON patch's path stands for the keys that it names. */
  function visitPatch(operation: Node, scope: Scope): void {
    const path = memberOf(operation, /^path$/)!.node;
    const template = memberOf(memberOf(operation, /^valueFrom$/)?.node, /^template$/)?.node;
    const value = memberOf(operation, /^value$/)?.node ?? template;
    if (path.shape !== 'scalar' || !value || !/^(add|replace)$/.test(fieldOf(operation, /^op$/)))
      return found.cover(operation.range);
    const keys = Array.from(path.value.matches(/[^/]+/g), (key) => key.replace(/~1/g, () => '/')).slice(-DEEPEST_PATH);
    // Cluster API renders a template, and then parses it.
    const parsed = template?.shape === 'scalar' ? parseDocument(template.value, { asTemplate: true }) : value;
    const patched = parsed instanceof Unparsed ? value : parsed;
    visit(nestedIn(keys, patched, IN_PATCH), { ...locked(scope, IN_PATCH), patch: true });
  }

  function visitMap(map: Collection, scope: Scope): void {
    const argv = scope.standing === 'shown' ? [] : argvOf(map);
    if (argv.length > 0) readContainer(map, argv, scope, found);
    for (const [child, inner] of eachMember(map, scope, found)) {
      const encoded = encodedIn(map, child);
      for (const { key, node } of encoded)
        if (node.shape === 'scalar')
          readBase64(node.value, underKey(inner, key!.text), found, { isFile: key === child.key });
      if (encoded.length === 0 && !argv.includes(child)) visitMember(child, inner, map);
    }
    // A script may stand among the arguments.
    for (const { node } of argv.flatMap((child) => childrenOf(child.node)))
      if (/^[^-]\S*\s/.test(textOf(node)) && !found.isTaken(node.range)) visit(node, underKey(scope, 'args'));
  }

  function scopeUnder(child: Child, outer: Scope, siblings?: Collection): Scope {
    const key = keyOf(child);
    const scope = underKey(outer, key, child.node, siblings);
    if (key.endsWith('last-applied-configuration')) return { ...scope, unused: LAST_APPLIED };
    if (/^(el(se )?)?if\b/.test(key) && VERSION_TEST.test(key)) return { ...outer, doubt: UNDER_GUARD };
    return /^[A-Z\d_]+$/.test(key) ? locked(scope, IN_VARIABLE) : scope;
  }

  /** False where the member is not a place for settings, or does not hold what its key promises. */
  function readPlace(child: Child, scope: Scope, around: Scope): boolean {
    const [key, { node }] = [keyOf(child), child];
    const place = placeAt(scope.keys, scope.standing === 'other' ? undefined : scope.installer);
    const isForAll = place && !scope.component && (place.own || scope.standing === 'named');
    const shown = isForAll || (!place?.own && scope.exact) ? owned(scope, scope.component, 'shown') : scope;
    if (place?.holds === 'flags' || looksLikeFlags(key, node) || (node.shape !== 'map' && holdsFlags(scope, key))) {
      const receiver = holdsFlags(scope, key) ? owned(scope, scope.component, 'shown') : shown;
      readFlagsIn(child, { ...receiver, config: undefined }, found);
      return receiver.standing === 'shown' || node.shape !== 'scalar';
    }
    if (place?.holds === 'config' && shown !== scope) visit(node, inConfig(scope, scope.component));
    else if (place?.holds === 'arguments' && node.shape === 'scalar')
      readArguments(splitWords(node.value, IN_STRING), inInstaller(scope, place.installer), found);
    else if (place && listIn(place.holds) && place.holds !== 'feature-gates')
      return readListIn(place.holds, child, shown === scope ? scope : owned(scope, 'kube-apiserver', 'shown'), found);
    else if (isSlipForGatesKey(key) && around.standing !== 'other' && (around.config ?? around.installer))
      return readListIn('feature-gates', child, { ...around, keys: scope.keys }, found);
    else if (GATES_MENTION.test(key)) {
      // No config of Kubernetes' own takes a string or a list under this key.
      const isChartLike = key === 'featureGates' && node.shape !== 'map' && scope.standing !== 'other';
      const isUnclaimed = !scope.component && !scope.installer && !scope.mention;
      const isRead = readListIn(
        'feature-gates',
        child,
        isChartLike && isUnclaimed ? maybeChart(scope) : place ? shown : scope,
        found,
      );
      if (place?.installer.inherits && key.includes('_') && scope.component && node.shape !== 'scalar' && node.sequence)
        node.sequence.emptied = `In ${place.installer.name}, an empty list for one component inherits the list for all.`;
      return isRead;
    } else return false;
    return true;
  }

  function visitMember(child: Child, outer: Scope, siblings?: Collection): void {
    const [key, { node }] = [keyOf(child), child];
    // An extension key only holds an anchor, which is read where it is used.
    if (NOT_SETTINGS.test(key) || (/^x-/.test(key) && node.shared) || (key === 'name' && /\s/.test(textOf(node)))) {
      if (node.shape === 'scalar' && node.block) found.ties.blocks.push({ range: node.range, text: node.value.text });
      return found.cover(node.range);
    }
    const isRelease = /^(kubernetes|kube|k8s)[-_]?version$/i.test(key) || (key === 'version' && outer.installer);
    const release = isRelease && /^v?(1\.\d+)/.exec(textOf(node))?.[1];
    if (release && (!found.release || compareVersions(release, found.release) < 0)) found.release = release;

    const scope = scopeUnder(child, outer, siblings);
    if (node.shape === 'scalar' && /^(emulated|min-compatibility)-version$/.test(key))
      addFlag({ name: child.key!, value: node.value, removal: child.removal }, outer, found);
    else if (!readPlace(child, scope, outer)) visit(node, scope);
  }

  visit(root, start);
}
