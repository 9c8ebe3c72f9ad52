import { useMemo } from 'react';
import { useTranslations } from '@/components/ui/use-translations';
import { translateDigest, type Translations } from '@/lib/lifecycle/digest';
import { JAPANESE_DIGEST } from '@/lib/text/ja/digest';
import { releasePath } from '@/lib/urls';
import { DigestView, type DigestProps } from './digest-view';

/** A server gives the translations with the page. A static site's page was written without a query, and fetches them. */
export default function JapaneseDigest({ all, given, ...props }: DigestProps & { given?: Translations }) {
  const fetched = useTranslations(given ? null : releasePath(all.release));
  const texts = given ?? fetched;
  const translated = useMemo(() => translateDigest(all, texts ?? {}), [all, texts]);
  return <DigestView {...props} all={translated} words={JAPANESE_DIGEST} />;
}
