import type { Rule } from '../model';
import { optionJudgement, type OptionSubject } from './shared';

/** An option that is accepted, and going away. */
export const deprecated: Rule<OptionSubject> = ({ standing }) =>
  standing.verdict === 'deprecated'
    ? optionJudgement('option-deprecated', { ...standing, needsGate: null }, { since: standing.option!.deprecatedIn })
    : null;
