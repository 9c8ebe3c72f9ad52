import { IS_STATIC_SITE } from '@/lib/build-settings';
import type { Catalog } from '@/lib/lifecycle/model';
import { describeData } from '@/lib/text/data-date';
import { apiPath, comparePath, digestPath } from '@/lib/urls';
import { markdownLink } from './markdown';

/** The guide for programs that read the site, in the layout of llmstxt.org. Each link is a working example. */
export function llmsText(
  data: Pick<Catalog, 'gates' | 'releases'> & { syncedAt: string | null },
  origin: string,
): string {
  const { gates, releases } = data;
  const [previous, newest] = releases.slice(-2).map(({ version }) => version) as [string, string];
  const example = gates.find(({ scope, removedIn }) => scope === 'kubernetes' && !removedIn)!.name;
  const item = (title: string, path: string, about: string, withQuery = '') =>
    `- ${markdownLink(title, origin + path)}: ${about}${withQuery && !IS_STATIC_SITE ? ` ${withQuery}` : ''}`;
  const bySig = '`?sig=node` narrows it to a SIG.';

  const blocks = [
    '# Gatewatch',
    `> The life of ${gates.length} Kubernetes feature gates, from ${releases[0]!.version} to ${newest}: each gate's stage, default and lock in every release, the API fields that it guards, and the release notes behind each step.`,
    describeData(data),
    [
      '- A removed gate usually means a finished feature. Setting a removed gate stops a component from starting.',
      '- A gate is not its feature. `standing` and `works` say whether the feature works, `needs` what else it takes, and `keeps` marks a legacy switch. `onByDefaultSince` is about the gate alone.',
      '- Each state has a `basis`: `binary` and `source` were read from Kubernetes itself, `provisional` was read before the release, and `docs` and `notes` are not verified.',
      '- `summary` and `gist` are model-written. A note’s `text` is the original, and `textSource` says whose. A gate’s `description` is from kubernetes/website (CC BY 4.0).',
      '- Versions are strings: 1.30 is not 1.3.',
      ...(IS_STATIC_SITE
        ? ['- This site is static: an address takes no query, and names a gate exactly or a minor release.']
        : []),
    ].join('\n'),
    '## JSON',
    [
      item(
        'Gates',
        apiPath('/gates'),
        'every gate with its history.',
        '`?q=hostUsers` searches; `sig`, `stage` and `release` filter.',
      ),
      item(
        'One gate',
        apiPath(`/gates/${example}`),
        'its states, fields and notes. Put any gate’s name in the address.',
        `\`?release=${previous}\` adds how to set it.`,
      ),
      item('Releases', apiPath('/releases'), 'dates and support.'),
      item('One release', apiPath(`/releases/${newest}`), 'the gates that it accepts, and what changed.', bySig),
      item('Digest', apiPath(digestPath(newest)), 'a release’s changes with their notes.', bySig),
      item(
        'Comparison',
        apiPath(comparePath(previous, newest)),
        `what differs between ${IS_STATIC_SITE ? 'neighbouring' : 'any two'} releases.`,
        bySig,
      ),
      item('Notes', apiPath('/notes'), 'the newest release notes.', '`?q=` searches, and `?page=` goes on.'),
      item('OpenAPI', '/api/v1/openapi.json', 'every field of these answers.'),
    ].join('\n'),
    '## Markdown',
    [
      item('Digest', `${digestPath(newest)}.md`, 'a release as an article. Put any minor in the address.', bySig),
      ...(IS_STATIC_SITE
        ? []
        : [
            item(
              'Comparison',
              `/export${comparePath(previous, newest)}?format=markdown`,
              'a table of the gates that differ.',
            ),
            item('Accepted gates', `/export/releases/${newest}/gates?format=markdown`, 'a table of a release’s gates.'),
          ]),
    ].join('\n'),
    '## Checking configs and manifests',
    [
      item(
        'gatewatch.mjs',
        '/gatewatch.mjs',
        `one file that needs only Node. \`node gatewatch.mjs can-i-use PATH --on ${previous}\` says whether manifests work there, and \`node gatewatch.mjs check PATH --to ${newest}\` finds gate settings that stop a component. Both take \`--format json\`.`,
      ),
      item('Its SHA-256', '/gatewatch.mjs.sha256', 'for `sha256sum -c`.'),
    ].join('\n'),
  ];
  return `${blocks.join('\n\n')}\n`;
}
