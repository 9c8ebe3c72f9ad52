import { mayHoldObjects, questionOf, reportOn } from '@/lib/can-i-use/ask';
import type { Report } from '@/lib/can-i-use/model';
import { fails, isComplete, isRefused } from '@/lib/can-i-use/outcome';
import { partMetrics } from '@/lib/can-i-use/pasted';
import { reportJson } from '@/lib/can-i-use/report/json';
import { reportMarkdown } from '@/lib/can-i-use/report/markdown';
import { reportSarif } from '@/lib/can-i-use/report/sarif';
import { InputError } from '@/lib/input/limits';
import type { Input } from '@/lib/input/model';
import { isoDate } from '@/lib/lifecycle/releases';
import { reportText } from './can-i-use-text';
import type { Site } from './site';
import { readInputs } from './inputs';
import { UserError } from './user-error';

interface CanIUseOptions {
  on?: string[];
  failOn: 'dropped' | 'rejected';
  cluster?: string;
  format: 'text' | 'json' | 'markdown' | 'sarif';
  exclude?: string[];
}

/** As for kubectl, a folder's scripts and documents are no manifests, whatever they quote. */
const MANIFEST_NAME = /\.(?:ya?ml|json)\b[^/\\]*$/i;

const WRITERS: Record<CanIUseOptions['format'], (report: Report, origin: string, inputs: Input[]) => string> = {
  text: reportText,
  markdown: reportMarkdown,
  json: (report) => `${JSON.stringify(reportJson(report), null, 2)}\n`,
  sarif: (report, origin, inputs) => `${JSON.stringify(reportSarif(report, origin, inputs))}\n`,
};

async function readMetricsFile(file: string, paths: string[]): Promise<Input> {
  if (file === '-' && (paths.length === 0 || paths.includes('-'))) {
    throw new UserError('Standard input can hold the manifests or the metrics, not both.');
  }
  const [metrics] = (await readInputs([file], { isRelevant: () => true })).inputs;
  if (!metrics || metrics.optional) throw new UserError(`--cluster takes a file, and ${file} is a folder.`);
  return metrics;
}

/** Prints the answer, and returns the exit code. */
export async function canIUse(
  paths: string[],
  { on, failOn, cluster, format, exclude }: CanIUseOptions,
  { rules, origin }: Site,
): Promise<number> {
  try {
    const metrics = cluster === undefined ? null : await readMetricsFile(cluster, paths);
    // A wrong release is refused before standard input is waited for.
    const asking = { on: on?.join(), metrics, today: isoDate(new Date()) };
    const asked = questionOf(asking, rules);
    const { inputs: read, notices } = await readInputs(paths, { exclude, isRelevant: mayHoldObjects });
    const { manifests: inputs, metrics: beside } = partMetrics(
      read.filter(({ file, optional }) => !optional || MANIFEST_NAME.test(file)),
    );
    const question = beside && !metrics ? questionOf({ ...asking, metrics: beside }, rules) : asked;
    const report = { ...reportOn(inputs, question, rules), notices };
    process.stdout.write(WRITERS[format](report, origin, inputs));
    return report.uses.some(failOn === 'dropped' ? fails : isRefused) ? 1 : isComplete(report) ? 0 : 2;
  } catch (error) {
    throw error instanceof InputError ? new UserError(error.message) : error;
  }
}
