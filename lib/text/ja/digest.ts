import { uniq } from 'es-toolkit';
import { highlightsOf, notesOfDigest, stepsOfDigest, type Digest } from '@/lib/lifecycle/digest';
import { madeAbove, type DigestEntry, type DigestStep } from '@/lib/lifecycle/digest-sections';
import type { Basis } from '@/lib/lifecycle/model';
import type { DigestWording } from '../digest-wording';
import { licenceOf } from '../notes';
import {
  briefState,
  describeChosen,
  describeDate,
  describeFate,
  describePatchStep,
  describeStep,
  sigNames,
  UNVERIFIED,
} from './wording';

const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join('');

function notesSentence({ hasNotes, release }: Digest, notes: number, actions: number): string {
  if (!hasNotes) return `${release} のリリースノートは情報源にないため、フィーチャーゲートだけを掲載しています。`;
  if (notes === 0) return '該当するリリースノートはありません。';
  return actions === 0
    ? `リリースノートは ${notes} 件で、対応が必要とされているものはありません。`
    : `リリースノートは ${notes} 件で、そのうち ${actions} 件はアップグレードの前に対応が必要です。`;
}

function overview(digest: Digest): string {
  const { gates, touched, notes, actions, added, removed, nowGa, nowOn, nowOff } = highlightsOf(digest);
  const { release, date, sigs, basis } = digest;
  const dated = date ? `（${describeDate(date)}${basis === 'provisional' ? '予定' : 'リリース'}）` : ' ';
  const subject = `Kubernetes ${release}${dated}では、${sigs.length > 0 ? `${sigNames(sigs)} の` : ''}フィーチャーゲート`;
  const naming = (names: string[], ending: string) => names.length > 0 && `${describeChosen(names)}が${ending}。`;
  const counts = [added > 0 && `追加されたゲートは ${added} 個`, removed > 0 && `削除されたゲートは ${removed} 個`];
  return sentences(
    gates > 0 ? `${subject} ${gates} 個に変更があります。` : `${subject}に変更はありません。`,
    notesSentence(digest, notes, actions),
    naming(nowGa, ' GA に昇格しました'),
    naming(nowOn, 'デフォルトで有効になりました'),
    naming(nowOff, 'デフォルトで無効になりました'),
    counts.some(Boolean) && `${counts.filter(Boolean).join('、')}です。`,
    touched > 0 && `このほか、他の SIG のゲート ${touched} 個に関連する変更があります。`,
  );
}

const DOUBTS: Partial<Record<Basis, string>> = {
  provisional: 'の情報は暫定です。リリースされたことを確認できておらず、実際の内容は異なる可能性があります。',
  docs: 'の情報は公式のフィーチャーゲートのページに基づくもので、検証はしていません。',
};

const step = (step: DigestStep, { sigs, basis }: Digest): string =>
  sentences(
    describeStep(step),
    ...step.inPatches.map(describePatchStep),
    !step.before && step.keeps && '新機能ではなく、従来の動作を残すためのスイッチです。',
    step.fate && describeFate(step.fate),
    String(sigs) !== step.owner && `担当は ${sigNames([step.owner])} です。`,
    step.basis !== basis && UNVERIFIED[step.basis],
  );

function missingNote(entry: DigestEntry): string | null {
  if (entry.step?.madeBy.length === 0) return 'この変更のリリースノートは見つかっていません。';
  if (madeAbove(entry).length === 0) return null;
  const prs = madeAbove(entry).flatMap((note) => note.prs.map((pr) => `#${pr}`));
  return prs.length > 0 ? `前述の ${prs.join('、')} による変更です。` : '前述の項目を参照してください。';
}

function credits(digest: Digest): string[] {
  const notes = notesOfDigest(digest);
  const hasOurs = notes.some(({ gist }) => gist) || stepsOfDigest(digest).some(({ summary }) => summary);
  return [
    ...(notes.length > 0 ? ['リリースノートは Kubernetes プロジェクトのコントリビューターによるものです。'] : []),
    ...(hasOurs ? ['ゲートの説明、ノートの要約とその日本語訳は、言語モデルが書いたもの（model-written）です。'] : []),
    ...uniq(notes.flatMap(({ textSource }) => textSource ?? [])).map((source) =>
      licenceOf(source) ? `原文の出典は ${source}（${licenceOf(source)}）です。` : `原文の出典は ${source} です。`,
    ),
  ];
}

export const JAPANESE_DIGEST: DigestWording = {
  language: 'ja',
  space: '',
  title: ({ release, sigs }) => `Kubernetes ${release}${sigs.length > 0 ? ` における ${sigNames(sigs)}` : ''} の変更点`,
  overview,
  caveat: ({ release, basis }) => (DOUBTS[basis] ? `${release} ${DOUBTS[basis]}` : null),
  headings: {
    action: '対応が必要な変更',
    graduated: '昇格したフィーチャーゲート',
    new: '新しいフィーチャーゲート',
    changed: 'フィーチャーゲートのその他の変更',
    'going-away': '非推奨・削除となったフィーチャーゲート',
    touched: '関連する他の SIG のフィーチャーゲート',
    deprecation: '非推奨',
    'api-change': 'API の変更',
    feature: '機能追加',
    regression: 'リグレッションの修正',
    bug: 'バグ修正',
    documentation: 'ドキュメント',
    other: 'クリーンアップ・その他',
    flags: 'ノートに登場するフラグ',
    metrics: 'ノートに登場するメトリクス',
    articles: '関連記事',
    sources: '出典',
  },
  step,
  state: (state) => (state ? briefState(state) : '× 削除'),
  missingNote,
  fromFacts: () => 'この変更の要約はまだありません。',
  contradicted: '観測した内容と食い違っています。',
  englishMark: '（英語）',
  unworded: (count) => `要約のないノート ${count} 件:`,
  backport: (patch) => `${patch} から`,
  articleCredits: ({ author, site }) => [author && `${author} 著`, site].flatMap((part) => part || []),
  compiledBy: (link) => `${link} がまとめました。`,
  credits,
  syncHint: (count) => `「gatewatch sync」を実行すると、残り ${count} 件のノートの原文を取り込めます。`,
  labels: {
    note: 'ノートを開く',
    tables: '表で見る',
    copyLink: 'リンクをコピー',
    copyMarkdown: 'Markdown をコピー',
    allSigs: 'すべての SIG',
  },
};
