// The entry of /gatewatch.mjs.
import type { SiteData } from '@/lib/queries/one-file';
import { isoDate } from '@/lib/lifecycle/releases';
import { describeData, describeStaleness } from '@/lib/text/data-date';
import { addCheckers } from './checkers';
import { newProgram, run } from './program';
import { UserError } from './user-error';

/** The site that serves the file writes this before the code. */
declare const SITE_DATA: SiteData;

const { origin, rules } = SITE_DATA;
const data = { ...SITE_DATA, releases: rules.releases };
const address = `${origin}/gatewatch.mjs`;

/** On standard error, which leaves JSON, SARIF and fixed text whole. */
function printDate(): void {
  console.error(`gatewatch: ${describeData(data)}`);
  const staleness = describeStaleness(data, isoDate(new Date()));
  if (staleness) console.error(`gatewatch: warning: ${staleness} The site's newest is at ${address}`);
}

const program = newProgram('gatewatch.mjs')
  .description(`Checks Kubernetes configs and manifests, with the data of ${origin}\n${describeData(data)}`)
  .hook('preAction', printDate);

addCheckers(program, async () => SITE_DATA);

run(program, {
  // This file cannot sync.
  explain: (error) =>
    error instanceof UserError
      ? error.message.replace('run `gatewatch sync` to add it', `download ${address} again once the site has it`)
      : null,
  failureCode: () => 2,
});
