import { sarifLog, type SarifLevel, type SarifSource } from '@/lib/formats/sarif';
import { CODES, type Severity } from '@/lib/rules/codes';
import { noticeText } from '@/lib/text/places';
import { allFindings, type Finding, type GateFinding, type Report } from '../model';
import { objectOf, publicLink } from './outline';
import { errorsFirst, judgedByText, messageOf, summaryOf } from './summary';

const LEVELS: Record<Severity, SarifLevel> = { error: 'error', warning: 'warning', info: 'note' };

/** An accepted setting is left out, since code scanning would open an alert for it. */
export const reportSarif = (report: Report, origin: string, inputs: SarifSource[]) =>
  sarifLog({
    category: 'check',
    rules: Object.entries(CODES).map(([id, { severity, meaning, help }]) => ({
      id,
      level: LEVELS[severity],
      title: meaning,
      description: `${meaning} ${help}`,
      help,
    })),
    results: errorsFirst(allFindings(report))
      .filter(({ code }) => code !== 'ok')
      .map((finding: Finding | GateFinding) => {
        const { code, severity, label, file, line, component, since, goneBy, safeFrom, link, upstream } = finding;
        return {
          ruleId: code,
          level: LEVELS[severity],
          message: `${label}${objectOf(finding)}: ${messageOf(finding)}`,
          file,
          line,
          identity: `${component} ${'gate' in finding ? finding.gate : label + objectOf(finding)}`,
          properties: { component, since, goneBy, safeFrom, url: publicLink(origin, link, upstream) },
        };
      }),
    inputs,
    notices: [summaryOf(report), judgedByText(report), ...report.notices.map(noticeText)].filter(Boolean),
    complete: !report.notices.some(({ unread }) => unread),
    properties: { to: report.to, from: report.from, skipped: report.skipped, defaultChanges: report.defaultChanges },
  });
