import { stemmer } from 'stemmer';
import { eng } from 'stopword';

// What any question about Kubernetes may say, whatever it is about.
const ASKING = `why when does doesn don didn isn aren won cant ve ll re so its any anyone there please help want need way
  ok okay safe still now anymore actually really currently supported work works working possible yet just able let lets use using used kubernetes k8s io feature gate gates`;
const STOP_WORDS = new Set([...eng, ...ASKING.split(/\s+/)]);

// In "scale up", "out of service" and "read only" they carry the meaning.
for (const word of ['up', 'out', 'only', 'same', 'never']) STOP_WORDS.delete(word);

const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+/gu;

export const hasJapanese = (text: string): boolean => text.search(JAPANESE) >= 0;

/** `PodHostIPs` is Pod, Host and IPs; `IPv6DualStack` is IPv6, Dual and Stack. */
export const partsOf = (word: string): string[] =>
  word.match(/IPv\d|QoS|[A-Z]{2,}(?:s|v\d)(?![a-z])|[A-Z][A-Z\d]*(?![a-z])|[A-Z]?[a-z\d]+/g) ?? [];

export const latinWords = (text: string): string[] => text.normalize('NFKC').match(/[A-Za-z\d]+/g) ?? [];

export const stemOf = (word: string): string => stemmer(word).replace(/is$/, '');

export const isTelling = (word: string): boolean => word.length > 1 && !STOP_WORDS.has(word.toLowerCase());

/** A name in camel case counts whole and by its parts. */
export const englishTerms = (text: string): string[] =>
  latinWords(text)
    .flatMap((word) => (partsOf(word).length > 1 ? [word, ...partsOf(word)] : word))
    .filter(isTelling)
    .map(stemOf);

/** Also each two parts as one word, as in "statefulset", and each unstemmed, for a word that is half typed. */
export function nameTerms(text: string): string[] {
  const terms = text.split(' ').flatMap((name) => {
    const parts = latinWords(name).flatMap(partsOf);
    const pairs = parts.slice(1).map((part, place) => parts[place] + part);
    return [parts.join(''), ...parts, ...pairs].flatMap((word) => [stemOf(word), word.toLowerCase()]);
  });
  return [...new Set(terms)];
}

/** Words in hiragana alone are grammar. コンテナ and コンテナー are one word. */
export function japaneseTerms(text: string): string[] {
  const runs = text.normalize('NFKC').match(JAPANESE);
  if (!runs) return [];
  return [...new Intl.Segmenter('ja', { granularity: 'word' }).segment(runs.join(' '))]
    .filter(({ segment, isWordLike }) => isWordLike && /[\p{sc=Han}\p{sc=Katakana}]/u.test(segment))
    .map(({ segment }) => segment.replace(/ー$/, ''));
}
