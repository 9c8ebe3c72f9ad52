import { COMPONENTS, type Setting } from '@/lib/input/model';
import { holdsVariable } from '@/lib/input/templates';
import { optionAt, type OptionData, type OptionStanding } from '@/lib/lifecycle/options';

/** What a setting's option is in a release. Null where the facts, or the input, do not say. */
export function standingOf(data: OptionData, setting: Setting, version: string): OptionStanding | null {
  const { underscored, name, ignored, nameOnly } = setting;
  const kind = setting.kind === 'runtime-config' ? 'api-version' : setting.kind;
  if (kind === 'gate' || ignored || !name || holdsVariable(name)) return null;
  // A scheduler does not look up the plugins that it is told to leave out.
  if (kind === 'scheduler-plugin' && setting.value === 'disabled') return null;
  const value = nameOnly || holdsVariable(setting.value ?? '') ? undefined : setting.value;
  const at = (component: string) => optionAt(data, { component, kind, name: underscored ?? name, value }, version);
  if (setting.component) return at(setting.component);
  if (kind === 'api-version' || kind === 'admission-plugin') return at('kube-apiserver');
  // A message may not say whose it is. A flag that components have lost tells.
  return nameOnly ? (COMPONENTS.map(at).find((standing) => standing?.verdict === 'removed') ?? null) : null;
}
