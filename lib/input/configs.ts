import type { Collector } from './collector';
import type { SettingKind } from './model';
import type { Scope } from './scope';
import { fieldOf, memberOf, textOf, type Node } from './tree';

const PLUGIN = /^profiles\.(?:plugins\.\w+\.(enabled|disabled)|pluginConfig)\.name$/;
const LONGEST_VALUE = 100;

/** What one node of a component's config file sets, gates aside. */
export function readConfigNode(node: Node, scope: Scope, found: Collector): void {
  const { config } = scope;
  if (!config || scope.standing !== 'shown') return;
  const path = scope.keys.slice(config.depth).join('.');
  const add = (kind: SettingKind, name: string, value: string, { range }: Node) => {
    const removal = 'What to write in its place is for you to decide.';
    found.add({ ...scope, group: config.group }, 'config', [{ kind, name, value, range, removal }]);
  };
  const [text, version] = [textOf(node), memberOf(node, /^apiVersion$/)?.node];
  const plugin = PLUGIN.exec(path);
  if (version && config.versioned && !path) add('config-version', textOf(version), fieldOf(node, /^kind$/), version);
  // A KMS provider that gives no version is of the first.
  else if (node.shape === 'map' && path.endsWith('.kms') && !version)
    add('config-value', `${path}.apiVersion`, 'v1', node);
  else if (plugin && text !== '*') add('scheduler-plugin', text, plugin[1] ?? 'configured', node);
  else if (text && text.length <= LONGEST_VALUE && !/^(apiVersion|kind)$|secret$|token$|key$/i.test(path))
    add('config-value', path, text, node);
}
