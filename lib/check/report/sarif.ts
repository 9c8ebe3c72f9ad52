import { sarifLog, type SarifLevel } from '@/lib/formats/sarif';
import { VERDICTS, type Input, type Report, type Severity, type Verdict } from '../model';
import { errorsFirst, judgedByText, messageOf, noticeText, settingOf, summaryOf } from './summary';

const LEVELS: Record<Severity, SarifLevel> = { error: 'error', warning: 'warning', info: 'note' };

const OUTCOMES: Record<Severity, string> = {
  error: 'A component of the target release that is given this setting exits as it starts.',
  warning: 'A component of the target release starts with this setting.',
  info: 'Nothing needs to change for the target release.',
};

const HELP: Record<Verdict, string> = {
  removed: 'Take the setting out, but not while a release that you run needs it. The message says when that is safe.',
  'not-yet': 'Leave the setting out until the component runs a release that has the gate.',
  unknown: 'Correct the name, which is case-sensitive, or move the setting to the program whose gate it is.',
  invalid: 'Write a flag as Name=true,Other=false, and a config file as a map of unquoted booleans.',
  locked:
    'Try the locked behaviour on a test cluster, then delete the setting with the move to the release that locks it.',
  dependency: 'Turn on the gate that is required, or turn off the one that requires it. The message names both.',
  deprecated: 'Plan to do without the setting. The message says whether deleting it changes anything.',
  ga: 'Delete the setting once every release that you run has the same value by default. The message says which do.',
  ignored: "Delete the flag, and set the gate in the component's config file if it should apply.",
  unsupported: 'Leave alpha gates off for as long as the component runs with --emulated-version.',
  ok: 'No change is needed.',
};

/** An accepted setting is left out, since code scanning would open an alert for it. */
export const reportSarif = (report: Report, origin: string, inputs: Input[]) =>
  sarifLog({
    category: 'check',
    rules: Object.entries(VERDICTS).map(([id, { severity, meaning }]) => ({
      id,
      level: LEVELS[severity],
      title: meaning,
      description: `${meaning} ${OUTCOMES[severity]}`,
      help: HELP[id as Verdict],
    })),
    results: errorsFirst(report.findings)
      .filter(({ verdict }) => verdict !== 'ok')
      .map((finding) => {
        const { verdict, severity, gate, file, line, component, since, goneBy, safeFrom, link } = finding;
        return {
          ruleId: verdict,
          level: LEVELS[severity],
          message: `${settingOf(finding)}: ${messageOf(finding)}`,
          file,
          line,
          identity: `${component} ${gate}`,
          properties: { component, since, goneBy, safeFrom, url: link && origin + link },
        };
      }),
    inputs,
    notices: [summaryOf(report), judgedByText(report), ...report.notices.map(noticeText)].filter(Boolean),
    complete: !report.notices.some(({ unread }) => unread),
    properties: { to: report.to, from: report.from, skipped: report.skipped, defaultChanges: report.defaultChanges },
  });
