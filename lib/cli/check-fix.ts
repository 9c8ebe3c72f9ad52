import path from 'node:path';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { fixInputs } from '@/lib/check/fix';
import type { Input } from '@/lib/input/model';
import type { Notice } from '@/lib/text/places';
import { settingOf } from '@/lib/check/report/summary';
import type { CheckRules } from '@/lib/rules/facts';
import { counted } from '@/lib/text/wording';
import { STANDARD_INPUT } from './inputs';
import { rewriteFile } from './rewrite-file';
import { UserError } from './user-error';

interface FixOptions {
  from: string;
  to: string;
  dryRun?: boolean;
}

interface Applied {
  /** As they are after the fix. */
  inputs: Input[];
  notices: Notice[];
  /** A diff or the fixed text, which takes the report's place on standard output. */
  output: string | null;
  /** A file could not be written. */
  failed: boolean;
}

/** For `git apply` and `patch -p1`. */
function diffOf(before: Input, after: Input): string {
  const name = path.normalize(before.file).replaceAll(path.sep, '/').replace(/^\//, '');
  return createTwoFilesPatch(`a/${name}`, `b/${name}`, before.text, after.text, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
}

/** Deletes what is safe to delete from the files, or from standard input if that is `piped`. */
export function applyFix(inputs: Input[], piped: boolean, options: FixOptions, rules: CheckRules): Applied {
  const isPiped = ({ file }: Input) => piped && file === STANDARD_INPUT;
  if (!options.dryRun && inputs.some((input) => isPiped(input) && input.text.includes('\ufffd')))
    throw new UserError('Standard input is not all UTF-8, so it cannot be printed back unchanged.');

  const fix = fixInputs(inputs, options, rules);
  const changed = inputs.flatMap((before, at) =>
    before.text === fix.inputs[at]!.text ? [] : { before, after: fix.inputs[at]! },
  );
  const failures = new Map<string, string>();
  for (const { before, after } of options.dryRun ? [] : changed.filter(({ after }) => !isPiped(after))) {
    const cause = rewriteFile(after.file, before.text, after.text);
    if (cause) failures.set(after.file, cause);
  }

  const verb = options.dryRun ? 'Would delete' : 'Deleted';
  const deleted = fix.deleted.filter(({ file }) => !failures.has(file));
  const scope = deleted.length > 0 ? `, which nothing needs from ${options.from} to ${options.to}` : '';
  const notice = (file: string | null, message: string): Notice => ({ file, line: null, message });
  const notices = [
    ...deleted.map((setting) => notice(setting.file, `${verb} ${settingOf(setting)} from line ${setting.line}.`)),
    ...fix.left.map((setting) => notice(setting.file, `Left ${settingOf(setting)}. ${setting.reason}`)),
    ...[...failures].map(([file, cause]) => notice(file, `Not fixed, since it cannot be written: ${cause}.`)),
    notice(null, `${verb} ${counted(deleted.length, 'setting')}${scope}. This report is of what remains.`),
  ];
  return {
    inputs: fix.inputs.map((after, at) => (failures.has(after.file) ? inputs[at]! : after)),
    notices,
    output: options.dryRun
      ? changed.map(({ before, after }) => diffOf(before, after)).join('')
      : (fix.inputs.find(isPiped)?.text ?? null),
    failed: failures.size > 0,
  };
}
