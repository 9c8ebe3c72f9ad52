import { groupBy, union } from 'es-toolkit';
import { InputError, LIMITS, notText, tooLarge } from '@/lib/input/limits';
import type { Input } from '@/lib/input/model';
import { compareVersions } from '@/lib/lifecycle/version';
import { RuleIndex } from '@/lib/rules/rule-index';
import { clusterCaveats, EMBEDDED_CAVEAT, EXPORT_CAVEAT, patchCaveats, releaseCaveats } from './caveats';
import type { ReadCel } from './find';
import { judgeFile, noFindings, type Findings } from './judge-file';
import type { Answer, FieldRules, NotJudged, Question, TurnOn, Use } from './model';
import { worstOf } from './outcome';
import type { Judges } from './uses';
import { Verdicts } from './verdicts';

/** An input that cannot be read throws an `InputError`, unless it is `optional`: then it is not judged. */
function judgeFiles(inputs: Input[], judges: Judges): Findings[] {
  let length = 0;
  let entries = 0;
  return inputs.map((input) => {
    const { file, text } = input;
    if ((length += text.length) > LIMITS.inputBytes) throw tooLarge(file);
    if (text.includes('\0') && !input.optional) throw notText(file);
    try {
      const found = judgeFile(input, judges, LIMITS.settings - entries);
      entries += found.entries;
      return found;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const reason = `${file} is refused: ${error.message}`;
      if (!input.optional) throw new InputError(reason);
      const unread: NotJudged = { file, line: 1, kind: null, name: null, cause: 'unparsed', reason };
      return { ...noFindings(), notJudged: [unread] };
    }
  });
}

function allToTurnOn(uses: Use[]): Record<string, TurnOn> {
  const all: Record<string, TurnOn> = {};
  for (const turnOn of new Set(uses.map((use) => use.turnOn))) {
    for (const [release, { gates, apiVersions }] of Object.entries(turnOn)) {
      const known = all[release] ?? { gates: [], apiVersions: [] };
      all[release] = { gates: union(known.gates, gates), apiVersions: union(known.apiVersions, apiVersions) };
    }
  }
  return all;
}

function worksFromOf(uses: Use[], judgedFrom: string): string | null {
  const starts = [...new Set([judgedFrom, ...uses.map(({ worksFrom }) => worksFrom)])];
  return starts.every((start) => start !== null) ? starts.sort(compareVersions).at(-1)! : null;
}

/**
 * Says what each release does with the manifests. CEL is judged only with `readCel`.
 * Throws an `InputError` for an unknown release, or input past the limits.
 */
export function canIUse(inputs: Input[], question: Question, rules: FieldRules, readCel?: ReadCel): Answer {
  const verdicts = new Verdicts(rules, question);
  const { targets, judgedFrom } = verdicts;
  const releases = Object.keys(targets);
  const versions = union(
    Object.values(targets).map(({ version }) => version),
    [],
  );
  const files = judgeFiles(inputs, { data: rules.api, verdicts, readCel });
  const objects = files.flatMap((file) => file.objects);
  const uses = objects.flatMap((object) => object.uses);
  const outcomeIn = (release: string) => [release, worstOf(uses.map(({ outcomes }) => outcomes[release]!))];
  const sources = Object.values(groupBy(objects, ({ source }) => ` ${source}`)).map((same) => {
    const own = same.flatMap((object) => object.uses);
    const worksFrom = worksFromOf(own, judgedFrom);
    const deciding = own.filter((use) => use.worksFrom === worksFrom && worksFrom !== judgedFrom);
    return {
      file: same[0]!.source,
      worksFrom,
      because: union(
        deciding.map(({ label }) => label),
        [],
      ),
    };
  });
  return {
    releases,
    targets,
    objects: objects.length,
    uses,
    notJudged: files.flatMap((file) => file.notJudged),
    worksFrom: objects.length > 0 ? worksFromOf(uses, judgedFrom) : null,
    judgedFrom,
    files: sources,
    charts: files.flatMap((file) => file.charts),
    outcomes: objects.length > 0 ? Object.fromEntries(releases.map(outcomeIn)) : {},
    ineffective: releases.filter((release) => uses.some(({ ineffective }) => ineffective.includes(release))),
    turnOn: allToTurnOn(uses),
    caveats: [
      ...releaseCaveats(rules.api, versions, uses),
      ...patchCaveats(new RuleIndex(rules), versions, uses),
      ...clusterCaveats(question.cluster, uses),
      ...(files.some(({ partly }) => partly) ? [EMBEDDED_CAVEAT] : []),
      ...(files.some(({ exported }) => exported) ? [EXPORT_CAVEAT] : []),
    ],
  };
}
