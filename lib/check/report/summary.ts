import { compact } from 'es-toolkit';
import { CODES, SEVERITIES, type Severity } from '@/lib/rules/codes';
import { describeObserved } from '@/lib/text/comparison';
import { counted, listed } from '@/lib/text/wording';
import { allFindings, type Finding, type Report } from '../model';

export const worstOf = (findings: Pick<Finding, 'severity'>[]): Severity | null =>
  SEVERITIES.find((severity) => findings.some((finding) => finding.severity === severity)) ?? null;

/** It would be an error, were it certain. */
export const isDoubted = ({ code, severity }: Finding): boolean =>
  severity === 'warning' && CODES[code].severity === 'error';

export const some = (count: number, noun: string, plural?: string): string | false =>
  count > 0 && counted(count, noun, plural);

/** How many files hold something that could not be read, or was not understood. */
export const unclearIn = ({ notices }: Report, kind: 'unread' | 'gap'): number =>
  new Set(notices.filter((notice) => notice[kind] && notice.file).map(({ file }) => file)).size;

function outcomeOf(report: Report): string {
  const { target, checked, files, unseen } = report;
  const findings = allFindings(report);
  const [errors, warnings] = SEVERITIES.map((severity) => findings.filter((one) => one.severity === severity));
  const looked = compact([
    some(checked.gates, 'gate'),
    some(checked.options, 'option'),
    some(checked.objects, 'object'),
  ]);
  if (looked.length === 0 && findings.length === 0 && !unseen)
    return 'Nothing to judge: found no feature gates or options that Kubernetes receives.';

  const judged = files.filter(({ outcome }) => outcome !== 'not-ours').length;
  const scope = `${listed(looked) || 'the defaults'} checked in ${counted(judged, report.live ? 'source' : 'file')}`;
  const tally = listed(compact([some(errors!.length, 'error'), some(warnings!.length, 'warning')]));
  const doubted = findings.filter(isDoubted).length;
  const stopsOne = errors!.some(({ kind }) => kind !== 'workload');
  const breaks = errors!.some(({ kind }) => kind === 'workload');
  const answer = stopsOne
    ? `A component would not start on ${target}${breaks ? ', and workloads break' : ''}`
    : breaks
      ? `Workloads break on the way to ${target}`
      : doubted > 0
        ? `${counted(doubted, 'finding')} may stop the move to ${target}, though none is certain to`
        : `Nothing ${unseen ? 'that is shown ' : ''}here stops ${target}`;
  return `${answer}: ${compact([tally, scope]).join('; ')}.`;
}

/** The answer, with what was looked at and what was not understood. */
export function summaryOf(report: Report): string {
  const [unread, gaps] = [unclearIn(report, 'unread'), unclearIn(report, 'gap')];
  return compact([
    unread > 0 && `Incomplete: ${counted(unread, 'file')} could not be read. Of the rest:`,
    outcomeOf(report),
    report.skipped.length > 0 && `${counted(report.skipped.length, 'setting')} skipped.`,
    gaps > 0 && `${counted(gaps, 'file was', 'files were')} not wholly understood.`,
    report.live?.notChecked && `${counted(report.live.notChecked, 'part')} of the cluster could not be checked.`,
    unseenText(report),
  ]).join(' ');
}

export const gapsTitle = ({ live }: Report): string => (live ? 'Not read' : 'Not understood');

function unseenText({ unseen, to }: Report): string | null {
  if (!unseen) return null;
  const blind = 'Metrics cannot show a gate that is set to its default';
  return unseen.length === 0
    ? `${blind}, but ${to} refuses no such setting.`
    : `${blind}, and ${to} refuses ${unseen.length} such. Look in the flags and config files for ${listed(unseen)}.`;
}

export const settingOf = ({ gate, value }: { gate: string; value: string }): string =>
  value ? `${gate}=${value}` : gate || '(blank)';

export const messageOf = ({ statement, fix }: Finding): string => (fix ? `${statement} ${fix}` : statement);

export const bySeverity = <T extends Finding>(findings: T[]): T[] =>
  SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));

/** The rest stay in the order of the input. */
export const errorsFirst = <T extends Finding>(findings: T[]): T[] =>
  findings.toSorted((a, b) => +(b.severity === 'error') - +(a.severity === 'error'));

/** Empty where the input names no component. */
export const receiverOf = ({ component, running, kind }: Finding): string =>
  running && kind !== 'workload' ? `running ${component ?? 'cluster'}` : (component ?? '');

/** Empty where no observed patch stands for another version. */
export const judgedByText = ({ from, to, judgedBy }: Report): string =>
  describeObserved(...(from ? [{ version: from, observed: judgedBy.from }] : []), {
    version: to,
    observed: judgedBy.to,
  }) ?? '';
