import { mayHoldManifests, runCheck } from '@/lib/check/check';
import { allFindings, type Report } from '@/lib/check/model';
import { routeOf } from '@/lib/check/plan/route';
import { reportJson } from '@/lib/check/report/json';
import { reportMarkdown } from '@/lib/check/report/markdown';
import { reportSarif } from '@/lib/check/report/sarif';
import { worstOf } from '@/lib/check/report/summary';
import { InputError } from '@/lib/input/limits';
import type { Input } from '@/lib/input/model';
import { mayHoldSettings } from '@/lib/input/read';
import { RuleIndex } from '@/lib/rules/rule-index';
import { reportText } from './check-text';
import { readInputs } from './inputs';
import { sarifSources } from './sarif-sources';
import type { Site } from './site';
import { UserError } from './user-error';

interface CheckOptions {
  to: string;
  from?: string;
  format: 'text' | 'json' | 'markdown' | 'sarif';
  verbose?: boolean;
  strict?: boolean;
  exclude?: string[];
  fix?: boolean;
  dryRun?: boolean;
  live?: boolean;
  context?: string;
}

function written(report: Report, origin: string, inputs: Input[], { format, verbose }: CheckOptions): string {
  if (format === 'json') return `${JSON.stringify(reportJson(report, origin), null, 2)}\n`;
  if (format === 'sarif') return `${JSON.stringify(reportSarif(report, origin, sarifSources(inputs)))}\n`;
  return (format === 'markdown' ? reportMarkdown : reportText)(report, origin, verbose);
}

/** can-i-use is loaded only for the inputs that need it. */
async function reportOn(
  inputs: Input[],
  releases: Pick<CheckOptions, 'from' | 'to'>,
  { rules }: Site,
): Promise<Report> {
  const hasManifests = releases.from && inputs.some(({ text }) => mayHoldManifests(text));
  const workloads = hasManifests ? await import('@/lib/can-i-use/upgrade') : null;
  return runCheck(inputs, releases, rules, workloads?.judgeWorkloads);
}

function exitCode(report: Report, strict = false, empty = false): number {
  const worst = worstOf(allFindings(report));
  if (worst === 'error') return 1;
  if (report.notices.some(({ unread }) => unread) || (strict && empty)) return 2;
  if (!strict) return 0;
  return worst === 'warning' ? 1 : report.notices.some(({ gap }) => gap) ? 2 : 0;
}

async function checkCluster(options: CheckOptions, site: Site): Promise<number> {
  const { addCluster, readLive } = await import('./check-live');
  const cluster = await readLive(options.context);
  const report = await reportOn(cluster.inputs, { from: cluster.version, to: options.to }, site);
  addCluster(report, cluster);
  process.stdout.write(written(report, site.origin, cluster.inputs, options));
  return exitCode(report, options.strict);
}

async function checkFiles(paths: string[], options: CheckOptions, site: Site): Promise<number> {
  const { from, to, fix, dryRun } = options;
  const isRelevant = (text: string, file: string) => mayHoldSettings(text, file) || (!!from && mayHoldManifests(text));
  const read = await readInputs(paths, { ...options, isRelevant });
  const piped = paths.length === 0 || paths.includes('-');
  const fixer = fix ? await import('./check-fix') : null;
  const fixed = fixer?.applyFix(read.inputs, piped, { from: from!, to, dryRun }, site.rules);
  const { inputs } = fixed ?? read;
  const report = await reportOn(inputs, options, site);
  report.notices = [...(fixed?.notices ?? []), ...report.notices, ...read.notices];
  const output = fixed?.output ?? null;
  if (output) process.stdout.write(output);
  (output === null ? process.stdout : process.stderr).write(written(report, site.origin, inputs, options));
  return fixed?.failed ? 2 : exitCode(report, options.strict, read.empty);
}

/** Prints the report, and returns the exit code. */
export async function check(paths: string[], options: CheckOptions, site: Site): Promise<number> {
  const { from, fix, dryRun, live, context } = options;
  if (fix && !from)
    throw new UserError('--fix needs --from: what is safe to delete depends on the release that runs now.');
  if (dryRun && !fix) throw new UserError('--dry-run needs --fix.');
  if (context !== undefined && !live) throw new UserError('--context needs --live.');
  if (live && paths.length > 0)
    throw new UserError('--live reads the cluster, and takes no paths. Check them in a run of their own.');
  try {
    // A wrong release is refused before standard input or a cluster is waited for.
    routeOf(new RuleIndex(site.rules), options);
    return await (live ? checkCluster(options, site) : checkFiles(paths, options, site));
  } catch (error) {
    throw error instanceof InputError ? new UserError(error.message) : error;
  }
}
