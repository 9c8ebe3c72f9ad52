import { groupBy } from 'es-toolkit';
import { unmetNeeds, type FeatureNeed, type FeatureStatus } from '@/lib/lifecycle/feature';
import { listed } from './wording';

const code = (text: string): string => `\`${text}\``;

/** A setting by the last key of its path, as people speak of it. */
export const shortName = ({ kind, name }: FeatureNeed): string => (kind === 'field' ? name.split('.').at(-1)! : name);

function spelling(need: FeatureNeed): string {
  // A key that is left to the user says little without its path.
  if (need.value === undefined || /^<.*>$/.test(need.value)) return code(need.name);
  return code(need.kind === 'flag' ? `${need.name}=${need.value}` : `${shortName(need)}: ${need.value}`);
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
    ...of('other').map(({ name }) => `the cluster has ${name}`),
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
  const isConfig = unmet.some(({ kind }) => kind === 'flag' || kind === 'field');
  const effect = (isConfig && status.gate.feature?.effect) || 'it works';
  return `${effect} only once ${describeNeeds(unmet)}${givenClause(status)}`;
}

/** ", and once DynamicResourceAllocation is on", to follow "when turned on"; or nothing. */
export function andOnceClause(status: FeatureStatus): string {
  const unmet = unmetNeeds(status);
  return (unmet.length > 0 ? `, and once ${describeNeeds(unmet)}` : '') + givenClause(status);
}

/** For a picture or a meta tag, which cannot set code apart. */
export const withoutBackticks = (text: string): string => text.replaceAll('`', '');
