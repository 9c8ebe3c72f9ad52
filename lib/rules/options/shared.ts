import type { Setting } from '@/lib/input/model';
import { optionAnchor, type OptionStanding } from '@/lib/lifecycle/options';
import { describeOption, optionAdvice } from '@/lib/text/options';
import { optionsPath, pullRequestUrl } from '@/lib/urls';
import { CODES, type Code } from '../codes';
import type { Judgement, Receiver } from '../model';

/** What the rules for options are asked about. */
export interface OptionSubject {
  setting: Setting;
  standing: OptionStanding;
  /** The nearest name that the component has, for one that it does not. */
  meant: string | null;
  /** The input's processes that give gates to the same component. */
  peers: () => Receiver[];
}

export function optionJudgement(code: Code, standing: OptionStanding, own: Partial<Judgement> = {}): Judgement {
  const { option, event, basis } = standing;
  const pr = (event ?? option?.runs.at(-1)!.removed)?.pr;
  return {
    code,
    verdict: CODES[code].verdict,
    severity: CODES[code].severity,
    statement: describeOption(standing),
    fix: option && optionAdvice(option),
    since: event?.release ?? null,
    link: option && optionsPath({}, optionAnchor(option)),
    upstream: pr ? pullRequestUrl(pr) : null,
    basis,
    ...own,
  };
}
