import { groupBy } from 'es-toolkit';
import { isSetting, unmetNeeds, type FeatureNeed, type FeatureStatus } from '@/lib/lifecycle/feature';
import { listed } from './wording';

const code = (text: string): string => `\`${text}\``;

/** A value that is left to the reader is not spelled out. */
export function spelling({ kind, name, value }: FeatureNeed): string {
  if (value === undefined || value.includes('<')) return code(name);
  return code(kind === 'flag' ? `${name}=${value}` : `${name}: ${value}`);
}

const holderOf = ({ file, component }: FeatureNeed): string =>
  file ? `the ${file}` : component === 'kubelet' ? 'the kubelet' : component!;

/** "DynamicResourceAllocation is on and the API server serves `resource.k8s.io/v1beta1`". */
export function describeNeeds(needs: FeatureNeed[]): string {
  const of = (...kinds: FeatureNeed['kind'][]) => needs.filter(({ kind }) => kinds.includes(kind));
  const [gates, apiVersions] = [of('gate'), of('api-version')];
  const settings = Object.entries(groupBy(of('flag', 'field'), holderOf)).map(
    ([holder, own]) => [holder, listed(own.map(spelling))] as const,
  );
  return listed([
    ...(gates.length > 0 ? [`${listed(gates.map(({ name }) => name))} ${gates.length > 1 ? 'are' : 'is'} on`] : []),
    ...(apiVersions.length > 0 ? [`the API server serves ${listed(apiVersions.map(({ name }) => code(name)))}`] : []),
    ...Object.entries(groupBy(settings, ([, spelled]) => spelled)).map(
      ([spelled, alike]) =>
        `${listed(alike.map(([holder]) => holder))} ${alike.length > 1 ? 'have' : 'has'} ${spelled}`,
    ),
  ]);
}

/** ", given nodes with cgroup v2", or nothing. */
export function givenClause({ needs }: Pick<FeatureStatus, 'needs'>): string {
  const given = needs.filter(({ met }) => met === null).map(({ name }) => name);
  return given.length > 0 ? `, given ${listed(given)}` : '';
}

/** "Pods get swap only once the kubelet has …", for a feature whose own gate is not the obstacle. */
export function onlyOnceClause(status: FeatureStatus): string {
  const unmet = unmetNeeds(status);
  const effect = (unmet.some(isSetting) && status.gate.feature?.effect) || 'it works';
  return `${effect} only once ${describeNeeds(unmet)}${givenClause(status)}`;
}

/** ", and once DynamicResourceAllocation is on", to follow "when turned on"; or nothing. */
export function andOnceClause(status: FeatureStatus): string {
  const unmet = unmetNeeds(status);
  return (unmet.length > 0 ? `, and once ${describeNeeds(unmet)}` : '') + givenClause(status);
}

/** For a picture or a meta tag, which cannot set code apart. */
export const withoutBackticks = (text: string): string => text.replaceAll('`', '');
