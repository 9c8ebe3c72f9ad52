import { configKindOf } from '@/lib/lifecycle/config-files';
import { isRefusal } from '@/lib/lifecycle/options';
import { optionLabel } from '@/lib/text/options';
import type { Rule } from '../model';
import { optionJudgement, type OptionSubject } from './shared';

/** An option that the release lacks. It is an error where a binary, the source or a note shows the refusal. */
export const refused: Rule<OptionSubject> = ({ standing, setting, meant }) => {
  const { verdict, refusalShown, event, badValue, kind, component, release } = standing;
  if (!isRefusal(verdict)) return null;
  const severity = refusalShown ? 'error' : 'warning';
  if (verdict === 'removed') return optionJudgement('option-removed', standing, { severity });
  // Without its `apiVersion` the file would be refused all the same.
  const rewrite = kind === 'config-version' && `Rewrite the file in a version that ${component} ${release} takes.`;
  if (verdict === 'not-yet')
    return optionJudgement('option-not-yet', standing, {
      severity,
      fix: rewrite || `Delete it until you run ${event!.release}.`,
    });
  if (badValue !== null) {
    const fix = kind === 'config-version' ? `Write ${configKindOf(component)}.` : 'Correct the value.';
    return optionJudgement('option-unknown', standing, { severity, fix });
  }
  // A search of the text cannot tell whose a name is that the component never had.
  if (setting.mention || setting.cutOff) return null;
  const fix = meant
    ? `Did you mean ${optionLabel({ kind, name: meant })}?`
    : rewrite || "Delete it, unless your vendor's build adds it.";
  return optionJudgement('option-unknown', standing, { severity, fix });
};
