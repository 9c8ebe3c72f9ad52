import { union } from 'es-toolkit';
import { RuleIndex } from '@/lib/check/judge/rule-index';
import { InputError, LIMITS, notText, tooLarge } from '@/lib/check/limits';
import type { Input } from '@/lib/check/model';
import { compareVersions } from '@/lib/lifecycle/version';
import { clusterCaveats, EXPORT_CAVEAT, patchCaveats, releaseCaveats } from './caveats';
import { manifestsIn, Unjudged, UNRENDERED } from './documents';
import type { Answer, FieldRules, NotJudged, Question, TurnOn, Use } from './model';
import { worstOf } from './api-server';
import { isExported, usesIn } from './uses';
import { Verdicts } from './verdicts';

type Findings = Pick<Answer, 'objects' | 'uses' | 'notJudged'> & { exported: boolean };

function judgeFile({ file, text }: Input, rules: FieldRules, verdicts: Verdicts, room: number): Findings {
  const found: Findings = { objects: 0, uses: [], notJudged: [], exported: false };
  for (const manifest of manifestsIn(text)) {
    if (found.uses.length + found.notJudged.length > room) {
      throw new InputError(`it takes the answer past ${LIMITS.settings.toLocaleString('en')} entries.`);
    }
    if ('unjudged' in manifest) {
      found.notJudged.push({
        file,
        line: manifest.lineAt(manifest.offset),
        kind: null,
        name: null,
        ...manifest.unjudged,
      });
      continue;
    }
    const { object, apiVersion, kind, lineAt } = manifest;
    const metadata = object.get('metadata');
    const name = (metadata?.get('name') ?? metadata?.get('generateName'))?.text ?? null;
    try {
      if (name?.includes('{{')) throw UNRENDERED;
      for (const { offset, ...use } of usesIn(manifest, rules.api, verdicts)) {
        found.uses.push({ file, line: lineAt(offset), apiVersion, kind, name, ...use });
      }
      found.exported ||= isExported(object) || Boolean(object.get('status')?.children.size);
      found.objects++;
    } catch (error) {
      if (!(error instanceof Unjudged)) throw error;
      found.notJudged.push({ file, line: lineAt(object.offset), kind, name, ...error });
    }
  }
  return found;
}

/** An input that cannot be read throws an `InputError`, unless it is `optional`: then it is not judged. */
function judgeFiles(inputs: Input[], rules: FieldRules, verdicts: Verdicts): Findings[] {
  let length = 0;
  let entries = 0;
  return inputs.map((input) => {
    const { file, text } = input;
    if ((length += text.length) > LIMITS.inputBytes) throw tooLarge(file);
    if (text.includes('\0') && !input.optional) throw notText(file);
    try {
      const found = judgeFile(input, rules, verdicts, LIMITS.settings - entries);
      entries += found.uses.length + found.notJudged.length;
      return found;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const reason = `${file} is refused: ${error.message}`;
      if (!input.optional) throw new InputError(reason);
      const unread: NotJudged = { file, line: 1, kind: null, name: null, cause: 'unparsed', reason };
      return { objects: 0, uses: [], notJudged: [unread], exported: false };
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

/** Says what each release does with the manifests. Throws an `InputError` for an unknown release, or input past the limits. */
export function canIUse(inputs: Input[], question: Question, rules: FieldRules): Answer {
  const verdicts = new Verdicts(rules, question);
  const { releases, judgedFrom } = verdicts;
  const files = judgeFiles(inputs, rules, verdicts);
  const uses = files.flatMap((file) => file.uses);
  const objects = files.reduce((sum, file) => sum + file.objects, 0);
  const starts = [...new Set([judgedFrom, ...uses.map(({ worksFrom }) => worksFrom)])];
  const outcomeIn = (release: string) => [release, worstOf(uses.map(({ outcomes }) => outcomes[release]!))];
  return {
    releases,
    objects,
    uses,
    notJudged: files.flatMap((file) => file.notJudged),
    worksFrom: objects > 0 && starts.every((start) => start !== null) ? starts.sort(compareVersions).at(-1)! : null,
    judgedFrom,
    outcomes: objects > 0 ? Object.fromEntries(releases.map(outcomeIn)) : {},
    ineffective: releases.filter((release) => uses.some(({ ineffective }) => ineffective.includes(release))),
    turnOn: allToTurnOn(uses),
    caveats: [
      ...releaseCaveats(rules.api, releases, uses),
      ...patchCaveats(new RuleIndex(rules), releases, uses),
      ...clusterCaveats(question.cluster, uses),
      ...(files.some(({ exported }) => exported) ? [EXPORT_CAVEAT] : []),
    ],
  };
}
