import type { PatchStep, Step } from '@/lib/lifecycle/changes';
import type { Basis, Fate, Stage, State } from '@/lib/lifecycle/model';
import { sigName } from '../wording';

const STAGE_NAMES: Record<Stage, string> = { alpha: 'アルファ', beta: 'ベータ', ga: 'GA', deprecated: '非推奨' };

export const UNVERIFIED: Partial<Record<Basis, string>> = {
  provisional: '暫定の情報です。',
  docs: 'ドキュメントに基づく情報で、未検証です。',
  notes: 'リリースノートに基づく情報で、未検証です。',
};

const onOff = (on: boolean): string => (on ? '有効' : '無効');

/** A Latin word is set off from the Japanese that follows it. */
const stageWord = (stage: Stage): string => (stage === 'ga' ? 'GA ' : STAGE_NAMES[stage]);

export const sigNames = (slugs: string[]): string => slugs.map((slug) => `SIG ${sigName(slug)}`).join('、');

const MOST_NAMED = 5;

export const describeChosen = (names: string[]): string =>
  names.length > MOST_NAMED + 1
    ? `${names.slice(0, MOST_NAMED).join('、')} など ${names.length} 個`
    : `${names.join('、')} `;

export function describeDate(isoDate: string): string {
  const [year, month, day] = isoDate.split('-').map(Number);
  return `${year} 年 ${month} 月 ${day} 日`;
}

export const briefState = ({ stage, default: on, locked }: State): string =>
  on === null ? STAGE_NAMES[stage] : `${STAGE_NAMES[stage]} · ${onOff(on)}${locked ? 'に固定' : ''}`;

function settingSentence({ default: on, locked }: State): string {
  if (on === null) return 'デフォルト値は不明です。';
  return locked ? `${onOff(on)}に固定されています。` : `デフォルトでは${onOff(on)}です。`;
}

/** 「ベータに昇格し、デフォルトで有効になりました。」 */
export function describeStep({ kinds, after }: Pick<Step, 'kinds' | 'after'>): string {
  if (!after) return 'フィーチャーゲートが削除されました。';
  if (kinds.includes('added')) return `${stageWord(after.stage)}として追加されました。${settingSentence(after)}`;
  const isLocked = kinds.includes('locked');
  // Each is in the form that both continues a sentence and takes its ending.
  const clauses = [
    kinds.includes('promoted') && `${stageWord(after.stage)}に昇格し`,
    kinds.includes('demoted') && `${stageWord(after.stage)}に戻り`,
    kinds.includes('deprecated') && '非推奨になり',
    kinds.includes('default-on') && 'デフォルトで有効になり',
    kinds.includes('default-off') && 'デフォルトで無効になり',
    isLocked && (after.default === null ? '値が固定され' : `${onOff(after.default)}に固定され`),
    kinds.includes('unlocked') && '値の固定が解除され',
  ];
  return `${clauses.filter(Boolean).join('、')}ました。`;
}

export const describePatchStep = (step: PatchStep): string =>
  `${step.since} より後、${step.release} までのパッチリリースで、${describeStep(step)}`;

export const describeFate = ({ kind, successor, setting, needsConfig }: Fate): string =>
  ({
    'always-on': needsConfig ? '機能は残り、専用の設定だけで使えます。' : '機能は残り、常に有効です。',
    'always-off': 'このゲートで有効にしていた動作は、常に無効になります。',
    dropped: '機能そのものが廃止されました。',
    renamed: `${successor} に名前が変わりました。`,
    merged: `${successor} に統合されました。`,
    moved: `設定は ${setting} に移りました。`,
    unknown: '機能がどうなったかは、情報源に記載がありません。',
  })[kind];
