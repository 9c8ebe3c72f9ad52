import type { Input } from '@/lib/check/model';
import { noticeText } from '@/lib/check/report/summary';
import { sarifLog, type SarifResult, type SarifRule } from '@/lib/formats/sarif';
import { OUTCOMES } from '@/lib/lifecycle/fields';
import { gatePath } from '@/lib/urls';
import { isComplete, type Report } from '../ask';
import { worstOf } from '../api-server';
import {
  answerText,
  fails,
  notJudgedText,
  objectText,
  OUTCOME_MEANINGS,
  outcomeSentences,
  remarksOn,
  scopeSentences,
} from './sentences';

const HELP =
  "Do without it, ship only to releases on which it works, or ask the cluster's owner for the flags that the message names.";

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
  return sarifLog({
    rules: RULES,
    results: [...failures, ...notJudged],
    inputs,
    notices: [answerText(report), ...report.notices.map(noticeText), ...scopeSentences(report)],
    complete: isComplete(report),
    properties: { releases, worksFrom },
  });
}
