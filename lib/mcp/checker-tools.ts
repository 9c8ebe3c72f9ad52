import { compact, omit, partition, pick } from 'es-toolkit';
import { z } from 'zod';
import { requireTarget } from '@/lib/queries/requests';
import { versionParameter } from '@/lib/queries/schemas';
import { questionOf, reportOn } from '@/lib/can-i-use/ask';
import { fails } from '@/lib/can-i-use/outcome';
import { answerText, remarksOn, requestSentences, scopeSentences } from '@/lib/can-i-use/report/sentences';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import { runCheck } from '@/lib/check/check';
import { LIMITS, MEGABYTE } from '@/lib/input/limits';
import type { Hop, Task } from '@/lib/check/model';
import { reportJson } from '@/lib/check/report/json';
import { isForEveryone } from '@/lib/check/report/outline';
import { actionNotePath, flipText, hopHeadings, noteWords, skewText } from '@/lib/check/report/plan';
import { judgeWorkloads } from '@/lib/can-i-use/upgrade';
import { publicOrigin } from '@/lib/config';
import { oncePer } from '@/lib/lifecycle/once-per';
import { caveatOn } from '@/lib/text/caveats';
import { citedText } from '@/lib/text/platform';
import { gatePath } from '@/lib/urls';
import { basesOf, urlOf } from './brief';
import { pageArgument, paged } from './paging';
import { stringArgument, tool } from './tool';

const rulesOf = oncePer(fieldRulesOf);
const { version } = versionParameter.shape;

const FILE = 'text';
const withoutFile = <Item extends { file: string | null }>(item: Item) => omit(item, ['file']);

/** One line that sets nothing, and that has a folder or ends in a file name's extension. */
const isPath = (text: string): boolean => /^(?:[a-z]:)?[^\n=:{]*$/i.test(text) && /[/\\]|\.[a-z]+$/i.test(text);

/** Not trimmed, so that lines keep their numbers. */
const textArgument = (description: string) =>
  z
    .string({ error: `Send a string. ${description}` })
    .max(LIMITS.documentLength, `Send at most ${LIMITS.documentLength / MEGABYTE} MB at a time.`)
    .regex(/\S/, `It is empty. ${description}`)
    .refine(
      (text) => !isPath(text.trim()),
      'That looks like a path, and no file is read here. Send what the file holds. For one field, use search_gates.',
    )
    .describe(description);

/** A hop as a list that can be paged, in the order in which to act. */
function stepsOf(hop: Hop) {
  const headings = hopHeadings(hop);
  const skew = skewText(hop);
  const ofTask = (when: string) => (task: Task) => ({
    when,
    setting: task.label,
    ...pick(task, ['line', 'message']),
  });
  return [
    ...hop.before.map(ofTask(headings.before)),
    ...(skew ? [{ when: headings.before, message: skew }] : []),
    ...hop.notes
      .filter(isForEveryone)
      .map((note) => ({ when: headings.before, gist: noteWords(note), url: urlOf(actionNotePath(note)) })),
    ...hop.defaultChanges.map((flip) => ({
      when: `In ${hop.to}`,
      message: `${flip.gate} is ${flipText(flip, hop)} by default.`,
    })),
    ...hop.after.map(ofTask(headings.after)),
  ];
}

export const checkConfig = tool(
  {
    title: 'Check an upgrade',
    description:
      'Finds the feature gates, flags, plugins and config values that would stop a Kubernetes component from starting on a release, errors first. With `from`, also the manifests that break, and the upgrade plan: when each edit is safe.',
    args: {
      text: textArgument(
        'The content of a config, manifest, script, log or /metrics output, or flags such as A=true,B=false.',
      ),
      to: stringArgument(
        version,
        `The release to judge by. ${version.description} A platform may come first: eks:1.34.`,
      ),
      from: stringArgument(version, `The release that runs now. ${version.description}`).optional(),
      page: pageArgument,
    },
  },
  ({ catalog, snapshot }, { text, to, from, page }) => {
    const report = runCheck([{ file: FILE, text }], { to, from }, rulesOf(snapshot), judgeWorkloads);
    const { summary, findings, options, workloads, skipped, notices } = reportJson(report, publicOrigin());
    const targets = compact([report.from, report.to]).map((end) => requireTarget(catalog, end));
    const lists = {
      // `message` ends with the fix.
      findings: findings.map((finding) => omit(finding, ['file', 'fix'])),
      options: options.map((finding) => omit(finding, ['file', 'fix'])),
      workloads: workloads.map((finding) => omit(finding, ['file', 'fix'])),
      notices: notices.map(withoutFile),
      skipped: skipped.map(withoutFile),
      plan: report.plan.flatMap(stepsOf),
    };
    return {
      answer: summary,
      caveat: caveatOn(...targets),
      basis: basesOf(targets),
      url: urlOf('/check'),
      ...paged(lists, page),
    };
  },
);

export const canIUse = tool(
  {
    title: 'Check where manifests work',
    description:
      'Says on which Kubernetes releases manifests work by default, and which fields or API versions a release silently drops, rejects or does not serve. Call it before you ship a manifest that uses a recent field.',
    args: {
      text: textArgument('The content of one or more manifests, as YAML or JSON. Render templates first.'),
      on: stringArgument(
        version,
        'Releases such as 1.33, 1.33.2, 1.30...1.35 or eks:1.33. The supported ones by default.',
      ).optional(),
      page: pageArgument,
    },
  },
  ({ catalog, snapshot, today }, { text, on, page }) => {
    const rules = rulesOf(snapshot);
    const report = reportOn([{ file: FILE, text }], questionOf({ on, today }, rules), rules);
    const uses = partition(report.uses, fails)
      .flat()
      .map((use) => ({
        ...pick(use, ['line', 'kind', 'name', 'path', 'gates', 'worksFrom', 'outcomes']),
        remarks: remarksOn(use),
        urls: use.gates.map((gate) => urlOf(gatePath(gate))),
      }));
    return {
      answer: answerText(report),
      ...pick(report, ['worksFrom', 'outcomes']),
      toTurnOn: requestSentences(report),
      caveat: [...report.platforms.map(citedText), ...scopeSentences(report)].join(' ') || null,
      basis: basesOf(Object.values(report.targets).map((one) => requireTarget(catalog, one.version))),
      url: urlOf('/can-i-use'),
      ...paged({ uses, notJudged: report.notJudged.map(withoutFile) }, page),
    };
  },
);
