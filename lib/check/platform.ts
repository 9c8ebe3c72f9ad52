import { uniqBy } from 'es-toolkit';
import type { Component, Process } from '@/lib/input/model';
import { PLATFORM_NAMES, sourceUrl } from '@/lib/lifecycle/platform';
import { permissionOn } from '@/lib/lifecycle/platform-rules';
import type { Notice } from '@/lib/text/places';
import { describeUnlisted } from '@/lib/text/platform';
import { capitalised } from '@/lib/text/wording';
import type { Advised, Finding } from './model';
import type { Route } from './plan/route';

/** The row by which the platform's customers cannot set a component's flags in an ordinary cluster. */
function barOn({ index, platform }: Route, component: Component | null) {
  const permission = platform && permissionOn(index.rules.platforms, platform, component ?? undefined);
  return permission?.answer === 'no' || permission?.answer === 'with-a-cost' ? permission.row : null;
}

/** A running component whose settings are the provider's, who changes them with each release. */
export const isProviders = (route: Route, { source, component }: Process): boolean =>
  source === 'running' && barOn(route, component) !== null;

const nameOf = ({ platform }: Route): string => capitalised(PLATFORM_NAMES[platform!]);

export const providersReason = (route: Route): string =>
  `${nameOf(route)} sets this component's gates itself, and changes them with each release.`;

/** Advice without the steps that set a flag which the platform's customers cannot. */
export function withinReach(route: Route, component: Component | null, advised: Advised): Advised {
  const sets = ['dependency', 'unserved', 'option-needs-gate'].includes(advised.code);
  const first = advised.changes.find(({ action }) => action === 'set' || action === 'rename');
  if (!(sets || first) || !barOn(route, component)) return advised;
  const message = `${nameOf(route)} does not let you set what it needs. Do without it until a release has the feature on by default.`;
  const stop = (first ?? advised.changes[0])?.stop ?? 0;
  return { ...advised, fix: message, changes: [{ action: 'decide', stop, when: 'on-arrival', edits: {}, message }] };
}

export function platformNotices(route: Route, findings: Finding[]): Notice[] {
  const { platform, index, to } = route;
  if (!platform) return [];
  const rows = index.rules.platforms;
  const bars = uniqBy(findings, ({ component }) => component).flatMap(({ component }) => barOn(route, component) ?? []);
  const messages = [
    describeUnlisted(rows, platform, to.version),
    ...[...new Set(bars)].map(
      (row) =>
        `Some of these settings are not yours to make on ${PLATFORM_NAMES[platform]}, so they may be for another cluster. ${row.says} Source: ${sourceUrl(row)}`,
    ),
    `Where the catalog has no difference for ${PLATFORM_NAMES[platform]}, upstream's default is assumed.`,
  ];
  return messages.flatMap((message) => (message ? { file: null, line: null, message } : []));
}
