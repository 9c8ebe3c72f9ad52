'use client';

import dynamic from 'next/dynamic';
import { usePageQuery } from '@/components/ui/page-query';
import type { Translations } from '@/lib/lifecycle/digest';
import { readLanguage } from '@/lib/queries/requests';
import { ENGLISH_DIGEST } from '@/lib/text/digest';
import { DigestView, type DigestProps } from './digest-view';

const JapaneseDigest = dynamic(() => import('./japanese-digest'));

/** The English page loads neither the Japanese wording nor the translations. */
export function DigestInLanguage({ japanese, ...props }: DigestProps & { japanese?: Translations }) {
  const { language } = readLanguage(usePageQuery()[0]);
  return language === 'ja' ? (
    <JapaneseDigest {...props} given={japanese} />
  ) : (
    <DigestView {...props} words={ENGLISH_DIGEST} />
  );
}
