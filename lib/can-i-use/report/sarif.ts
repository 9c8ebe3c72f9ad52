import type { Input } from '@/lib/input/model';
import { noticeText } from '@/lib/text/places';
import { sarifLog, type SarifResult, type SarifRule } from '@/lib/formats/sarif';
import { OUTCOMES } from '@/lib/lifecycle/fields';
import { citedText } from '@/lib/text/platform';
import { gatePath } from '@/lib/urls';
import type { Report } from '../model';
import { fails, isComplete, worstOf } from '../outcome';
import {
  answerText,
  notJudgedText,
  objectText,
  OUTCOME_MEANINGS,
  outcomeSentences,
  remarksOn,
  requestSentences,
  scopeSentences,
} from './sentences';

const HELP =
  "Do without it, ship only to releases on which it works, or ask the cluster's owner for any flags that the message names.";

const RULES: SarifRule[] = [
  ...OUTCOMES.filter((outcome) => outcome !== 'works').map((outcome) => ({
    id: outcome,
    level: 'error' as const,
    title: OUTCOME_MEANINGS[outcome],
    description: `${OUTCOME_MEANINGS[outcome]} That holds for at least one of the releases that were asked about.`,
    help: HELP,
  })),
  {
    id: 'ineffective',
    level: 'error',
    title: 'The API server stores the field, but it takes no effect.',
    description: 'Nothing acts on the field, or an object that is made from its template loses it or is refused.',
    help: HELP,
  },
  {
    id: 'kube-version',
    level: 'warning',
    title: "The chart's kubeVersion admits a release on which it does not work.",
    description: 'Helm installs the chart on such a release, where a field is then lost or an object refused.',
    help: 'Raise kubeVersion, or render the field only on the releases that have it.',
  },
  {
    id: 'not-judged',
    level: 'note',
    title: 'The document was not judged.',
    description: 'Only built-in kinds that can be parsed are judged. This document may or may not work.',
    help: 'Render a template first. For a custom resource, see the documentation of the project that defines it.',
  },
];

/** A use that works everywhere is left out, since code scanning would open an alert for it. */
export function reportSarif(report: Report, origin: string, inputs: Input[]) {
  const { releases, worksFrom } = report;
  const failures = report.uses.filter(fails).map((use): SarifResult => {
    const { file, line, path, gates, outcomes } = use;
    const worst = worstOf(Object.values(outcomes));
    return {
      ruleId: worst === 'works' ? 'ineffective' : worst,
      level: 'error',
      message: [`${objectText(use)}, ${use.label}:`, ...outcomeSentences(use, releases), ...remarksOn(use)].join(' '),
      file,
      line,
      identity: `${objectText(use)} ${path}`,
      properties: {
        path,
        gates,
        outcomes,
        worksFrom: use.worksFrom,
        urls: gates.map((gate) => origin + gatePath(gate)),
      },
    };
  });
  const notJudged = report.notJudged.map((one): SarifResult => {
    const { file, line, cause } = one;
    return {
      ruleId: 'not-judged',
      level: 'note',
      message: notJudgedText(one),
      file,
      line,
      identity: objectText(one),
      properties: { cause },
    };
  });
  const warnings = report.warnings.map(({ file, line, message }): SarifResult => ({
    ruleId: 'kube-version',
    level: 'warning',
    message,
    file: file!,
    line: line!,
    identity: 'kubeVersion',
    properties: {},
  }));
  return sarifLog({
    rules: RULES,
    results: [...failures, ...warnings, ...notJudged],
    inputs,
    notices: [
      answerText(report),
      ...requestSentences(report),
      ...report.platforms.map(citedText),
      ...report.notices.map(noticeText),
      ...scopeSentences(report),
    ],
    complete: isComplete(report),
    properties: { releases, worksFrom },
  });
}
