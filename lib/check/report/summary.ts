import { describeObserved } from '@/lib/text/comparison';
import { counted, listed } from '@/lib/text/wording';
import { SEVERITIES, type Finding, type Notice, type Report, type Severity } from '../model';

const countOf = ({ findings }: Pick<Report, 'findings'>, severity: Severity): number =>
  findings.filter((finding) => finding.severity === severity).length;

export const worstOf = (findings: Pick<Finding, 'severity'>[]): Severity | null =>
  SEVERITIES.find((severity) => findings.some((finding) => finding.severity === severity)) ?? null;

/** The answer in one line. */
export function summaryOf(report: Report): string {
  const unread = report.notices.filter((notice) => notice.unread).length;
  if (unread === 0) return outcomeOf(report);
  return `Incomplete: ${counted(unread, 'file')} could not be read. Of the rest: ${outcomeOf(report)}`;
}

function outcomeOf(report: Report): string {
  const [errors, warnings] = [countOf(report, 'error'), countOf(report, 'warning')];
  const skipped = report.skipped.length > 0 ? ` ${counted(report.skipped.length, 'setting')} skipped.` : '';
  if (report.findings.length === 0)
    return `Nothing to judge: no feature gates found${skipped && ' that Kubernetes receives'}.${skipped}`;
  const counts = [errors > 0 && counted(errors, 'error'), warnings > 0 && counted(warnings, 'warning')];
  const tally = `${listed(counts.filter((count) => count !== false)) || 'no errors or warnings'} in ${counted(report.findings.length, 'setting')}`;
  const outcome =
    errors > 0 ? `A component would not start on ${report.to}` : `Nothing found that stops ${report.to} from starting`;
  return `${outcome}: ${tally}.${skipped}`;
}

export const settingOf = ({ gate, value }: Pick<Finding, 'gate' | 'value'>): string =>
  value ? `${gate}=${value}` : gate || '(blank)';

export const messageOf = ({ statement, fix }: Finding): string => (fix ? `${statement} ${fix}` : statement);

export const locationOf = ({ file, line }: Pick<Notice, 'file' | 'line'>): string =>
  [file, line].filter(Boolean).join(':');

export const noticeText = (notice: Notice): string => [locationOf(notice), notice.message].filter(Boolean).join(': ');

export const bySeverity = (findings: Finding[]): Finding[] =>
  SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));

/** The rest stay in the order of the input. */
export const errorsFirst = (findings: Finding[]): Finding[] =>
  findings.toSorted((a, b) => +(b.severity === 'error') - +(a.severity === 'error'));

/** Empty where the input names no component. */
export const receiverOf = ({ component, running }: Finding): string =>
  running ? `running ${component ?? 'cluster'}` : (component ?? '');

/** Empty where no observed patch stands for another version. */
export const judgedByText = ({ from, to, judgedBy }: Report): string =>
  describeObserved(...(from ? [{ version: from, observed: judgedBy.from }] : []), {
    version: to,
    observed: judgedBy.to,
  }) ?? '';
