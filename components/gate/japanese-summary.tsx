'use client';

import { useSyncExternalStore } from 'react';
import { Prose } from '@/components/ui/prose';
import { useTranslations } from '@/components/ui/use-translations';
import { gatePath } from '@/lib/urls';

function onLanguageChange(notify: () => void) {
  addEventListener('languagechange', notify);
  return () => removeEventListener('languagechange', notify);
}

const prefersJapanese = () => /^ja\b/i.test(navigator.languages.find((tag) => /^(ja|en)\b/i.test(tag)) ?? '');

/** The browser decides, so that one cached page serves every language. */
export function JapaneseSummary({ gate }: { gate: string }) {
  const isWanted = useSyncExternalStore(onLanguageChange, prefersJapanese, () => false);
  const summary = useTranslations(isWanted ? gatePath(gate) : null)?.[gate];
  return (
    summary && (
      <p className="prose" lang="ja">
        <Prose text={summary} /> <span className="muted small">（言語モデルによる翻訳）</span>
      </p>
    )
  );
}
