import { runCheck } from '@/lib/check/check';
import { mayHoldGates } from '@/lib/check/extract';
import { RuleIndex } from '@/lib/check/judge/rule-index';
import { InputError } from '@/lib/check/limits';
import type { Input, Report } from '@/lib/check/model';
import { reportJson } from '@/lib/check/report/json';
import { reportMarkdown } from '@/lib/check/report/markdown';
import { reportSarif } from '@/lib/check/report/sarif';
import { worstOf } from '@/lib/check/report/summary';
import { applyFix } from './check-fix';
import { reportText } from './check-text';
import { readInputs } from './inputs';
import { sarifSources } from './sarif-sources';
import type { Site } from './site';
import { UserError } from './user-error';

export interface CheckOptions {
  to: string;
  from?: string;
  format: 'text' | 'json' | 'markdown' | 'sarif';
  strict?: boolean;
  exclude?: string[];
  fix?: boolean;
  dryRun?: boolean;
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const WRITERS: Record<CheckOptions['format'], (report: Report, origin: string, inputs: Input[]) => string> = {
  text: reportText,
  markdown: reportMarkdown,
  json: (report, origin) => json(reportJson(report, origin)),
  sarif: (report, origin, inputs) => `${JSON.stringify(reportSarif(report, origin, sarifSources(inputs)))}\n`,
};

/** Prints the report, and returns the exit code. */
export async function check(paths: string[], options: CheckOptions, { rules, origin }: Site): Promise<number> {
  const { from, to, fix, dryRun } = options;
  if (fix && !from)
    throw new UserError('--fix needs --from: what is safe to delete depends on the release that runs now.');
  if (dryRun && !fix) throw new UserError('--dry-run needs --fix.');
  try {
    // A wrong release is refused before standard input is waited for.
    const index = new RuleIndex(rules);
    for (const release of [to, from]) if (release !== undefined) index.target(release);

    const read = await readInputs(paths, { ...options, isRelevant: mayHoldGates });
    const piped = paths.length === 0 || paths.includes('-');
    const fixed = fix && from ? applyFix(read.inputs, piped, { from, to, dryRun }, rules) : null;
    const { inputs } = fixed ?? read;
    const report = runCheck(inputs, options, rules);
    report.notices = [...report.notices, ...read.notices, ...(fixed?.notices ?? [])];
    const output = fixed?.output ?? null;
    if (output) process.stdout.write(output);
    (output === null ? process.stdout : process.stderr).write(WRITERS[options.format](report, origin, inputs));
    const worst = worstOf(report.findings);
    if (fixed?.failed) return 2;
    if (worst === 'error') return 1;
    if (report.notices.some(({ unread }) => unread) || (options.strict && read.empty)) return 2;
    return options.strict && worst === 'warning' ? 1 : 0;
  } catch (error) {
    throw error instanceof InputError ? new UserError(error.message) : error;
  }
}
