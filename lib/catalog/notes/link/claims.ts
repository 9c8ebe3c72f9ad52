import type { ChangeKind, Step } from '@/lib/lifecycle/changes';
import type { Stage } from '@/lib/lifecycle/model';

/** What a sentence can say has just happened to a gate. */
export type Claim = Stage | Exclude<ChangeKind, 'demoted'>;

const either = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i');
const GAP = '[^.;]{0,160}?';

const STAGE_WORDS = {
  alpha: String.raw`alpha\b|アルファ|α`,
  beta: String.raw`beta\b|ベータ|β`,
  ga: String.raw`GA(?:'?e?d)?\b|stable\b|general(?:ly)? availab\w+|安定版|安定化|正式(?:版|リリース|機能)|一般提供`,
};
const MOVES = String.raw`\b(?:promot|graduat|mov(?:e|ing)|advanc|bump|reach|went|go(?:es|ing)?\b|switch|mark|updat|upgrad|chang|transition|demot|revert|downgrad|enter|became|becom|declar|rais|set\b|enabl|mak|made)`;
const IS = String.raw`\b(?:is|are|now|been)(?: now| officially| considered| available| enabled| also)*(?: in| at| an?| as)* `;

const arrivesAt = (words: string) =>
  either(
    String.raw`${MOVES}${GAP}(?<![\w-])(?:${words})`,
    `${IS}(?:${words})`,
    String.raw`\b(?:to|into) (?:${words})`,
    String.raw`\b(?:${words}) (?:promotion|graduation|support)`,
    String.raw`(?<![a-z])(?:${words})[^。、]{0,8}?(?:になり|となり|になった|となった|に昇格|へ昇格|昇格|に移行|へ移行|に変更|に到達|に戻|に降格|として|で追加|で公開|化)`,
  );

const CLAIMS: Record<Claim, RegExp> = {
  alpha: arrivesAt(STAGE_WORDS.alpha),
  beta: either(arrivesAt(STAGE_WORDS.beta).source, String.raw`\b(?:promot|graduat|moving)${GAP}\bv\dbeta\d`),
  ga: either(
    arrivesAt(STAGE_WORDS.ga).source,
    String.raw`\b(?:promot|graduat)${GAP}\bv1\b(?!\.\d)`,
    String.raw`\bv1 ?(?:になり|となり|に昇格)`,
    String.raw`^\W*GA\b`,
  ),
  // Only where it does not say to what.
  promoted:
    /^(?!.*(?:alpha|beta|\bGA\b|stable|avail|conformance|アルファ|ベータ|安定)).*(?:\b(?:promot|graduat)e[ds]?\b|昇格)/i,
  deprecated: /deprecat|非推奨|廃止予定/i,
  removed:
    /\b(?:remov(?:e[ds]?|al|ing)|drop(?:s|ped)?|delete[ds]?|clean(?:ed|s)? ?up|retired?|renam\w+|replace[ds]?|merged? into|no longer (?:exists?|available|be (?:set|specified)))\b|削除|廃止(?!予定)/i,
  'default-on': either(
    String.raw`\b(?:enabl\w+|(?:turn|switch)\w*${GAP} on|on|true|active)\b${GAP}\bby[ -]default`,
    String.raw`\bdefault\w*[^.;]{0,60}?\b(?:true|enabled|to on)\b|default[ -]on\b|\b(?:always|now|unconditionally) (?:enabled|on)\b|^\W*(?:re-?)?enable[ds]? (?:the )?\w+ feature`,
    '(?:デフォルト|既定)で(?:は)?(?:有効|オン)(?!(?:化され|になっ)て(?:い)?(?:ない|ません))',
  ),
  'default-off': either(
    String.raw`\b(?:disabl\w+|off|false)\b${GAP}\bby[ -]default`,
    String.raw`\bdefault\w*[^.;]{0,60}?\b(?:false|disabled|to off)\b|default[ -]off\b|\bnow disabled\b|^\W*disable[ds]? (?:the )?\w+ feature`,
    '(?:デフォルト|既定)で(?:は)?(?:無効|オフ)',
  ),
  locked:
    /\block(?:ed|s|ing)?\b|LockToDefault|(?:cannot|can't|no longer) be (?:disabled|turned off|enabled)|unconditionally|always enabled|ロック|固定/i,
  unlocked: /\bunlock|ロック[^。]{0,4}解除/i,
  added: /\b(?:add(?:s|ed|ing)?|introduc\w+|new|implement(?:s|ed|ation)?|initial)\b|追加|導入|新し|新た/i,
};

const PLANS = new RegExp(
  [
    String.raw`\b(?:will(?! (?:now )?be (?:enabled|on|disabled) by default(?! in))|would|may|might|could|plan(?:s|ned|ning)?|scheduled (?:for|to)|expected to|targeted|aim(?:s|ing)?|(?:in )?prepar(?:e[sd]?|ing|ation) (?:for|to)|ahead of|before|prior to|until|once|towards?|as part of|needed for|required for|for (?:the|its) (?=beta|GA|promotion|graduation)|criteria|remains?|remained|still|not(?: yet)?|had been|was previously|previously|already)\b(?:(?! and )[^,;.()]|\.\d){0,160}`,
    String.raw`\brevert\w* (?:a |the )?(?:change|promotion|graduation).*`,
    '[^、。]{0,40}(?:(?<!廃止)予定|目指|見込み|備えて|向けて|のために|計画|ままで)|まだ[^、。]{0,40}',
  ].join('|'),
  'gi',
);
// A name such as DefaultPodTopologySpread or DisableCloudProviders claims nothing.
const IDENTIFIERS = /\b(?!LockToDefault)[A-Z][a-z]+[A-Z]\w+/g;
const DATED =
  /\b(?:alpha|beta|GA(?:'?e?d)?|stable|available|deprecated|locked|default|enabled|removal|graduated|added|introduced)\b[^,;.()]{0,30}?\b(?:since|in|from|as of|with)\b[a-z ]{0,20}?v?(1\.\d+)|v?(1\.\d+) ?(?:から|で|にて)[^、。]{0,30}/gi;

/** The sentence without what it says of plans, of other releases, and of what stays as it was. */
const presentOf = (sentence: string, release: string): string =>
  sentence
    .replace(IDENTIFIERS, 'X')
    .replace(DATED, (words, en, ja) => ((en ?? ja) === release ? words : ' '))
    .replace(PLANS, ' ');

const ANY_STAGE = Object.entries(STAGE_WORDS).map(([stage, words]) => ({
  stage: stage as Stage,
  pattern: new RegExp(`(?<![a-z0-9-])(?:${words})`, 'i'),
}));

export interface Claims {
  /** Said outright: "graduated to beta". */
  stated: Set<Claim>;
  /** Stages that it mentions at all: "the beta feature". */
  hinted: Set<Claim>;
}

export function claimsIn(sentence: string, release: string): Claims {
  const present = presentOf(sentence, release);
  return {
    stated: new Set((Object.keys(CLAIMS) as Claim[]).filter((claim) => CLAIMS[claim].test(present))),
    hinted: new Set(ANY_STAGE.filter(({ pattern }) => pattern.test(present)).map(({ stage }) => stage)),
  };
}

/** What a heading says of the entries under it: in "Graduations to stable", a bare name is an announcement. */
export function claimsOfSection(heading: string, release: string): Claim[] {
  const stages = [...claimsIn(heading, release).hinted];
  if (stages.length > 0) return stages.length === 1 ? stages : [];
  const ends = (['removed', 'deprecated'] as const).filter((claim) => CLAIMS[claim].test(heading));
  return /gate|ゲート/i.test(heading) ? ends : [];
}

/** The claim that announces one kind of a step. */
export const claimFor = (kind: ChangeKind, { after }: Pick<Step, 'after'>): Claim =>
  kind === 'promoted' || kind === 'demoted' ? after!.stage : kind;
