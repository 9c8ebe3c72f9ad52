import { VERDICTS, type Report, type Severity } from '../model';
import { messageOf, noticeText, settingOf, summaryOf } from './summary';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } satisfies Record<Severity, string>;

/** Brackets make links in a SARIF message, and braces placeholders. */
const plain = (text: string) => ({ text: text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&') });

/** SARIF 2.1.0. An accepted setting is left out, since code scanning would open an alert for it. */
export const reportSarif = (report: Report, origin: string, uriOf: (file: string) => string) => ({
  $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
  version: '2.1.0',
  runs: [
    {
      tool: {
        driver: {
          name: 'Gatewatch',
          rules: Object.entries(VERDICTS).map(([id, { severity, meaning }]) => ({
            id,
            shortDescription: { text: meaning },
            defaultConfiguration: { level: LEVELS[severity] },
          })),
        },
      },
      invocations: [
        {
          executionSuccessful: true,
          toolExecutionNotifications: [summaryOf(report), ...report.notices.map(noticeText)].map((text) => ({
            level: 'note',
            message: plain(text),
          })),
        },
      ],
      results: report.findings
        .filter(({ verdict }) => verdict !== 'ok')
        .map((finding) => ({
          ruleId: finding.verdict,
          level: LEVELS[finding.severity],
          message: plain(`${settingOf(finding)}: ${messageOf(finding)}`),
          locations: [
            {
              physicalLocation: { artifactLocation: { uri: uriOf(finding.file) }, region: { startLine: finding.line } },
            },
          ],
          properties: {
            component: finding.component,
            since: finding.since,
            url: finding.link && origin + finding.link,
          },
        })),
      properties: { to: report.to, from: report.from, skipped: report.skipped, defaultChanges: report.defaultChanges },
    },
  ],
});
