'use client';

import Form from 'next/form';
import { useEffect, useRef, useState, type ComponentProps } from 'react';
import { flushSync } from 'react-dom';
import { LONGEST_SEARCH } from '@/lib/search/query';
import type { SuggestingInput } from './suggesting-input';

const INPUT: ComponentProps<'input'> = {
  name: 'q',
  className: 'field',
  placeholder: 'Ask, or paste an error',
  'aria-label': 'Find a gate, field, SIG, release, pull request or KEP',
  'aria-keyshortcuts': '/ Control+K',
  autoComplete: 'off',
  spellCheck: false,
  maxLength: LONGEST_SEARCH,
};

function isShortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey) return event.key.toLowerCase() === 'k';
  const typing =
    event.target instanceof Element && event.target.matches('textarea, select, input:not([type=checkbox])');
  return event.key === '/' && !typing;
}

/** A plain form, which gains its suggestions when it is first focused: no page waits for their code. */
export function SiteSearch() {
  const form = useRef<HTMLFormElement>(null);
  const [loaded, setLoaded] = useState<{ Input: typeof SuggestingInput; text: string; focused: boolean }>();

  useEffect(() => {
    const focus = (event: KeyboardEvent) => {
      if (!isShortcut(event)) return;
      event.preventDefault();
      form.current?.querySelector('input')?.select();
      form.current?.querySelector('input')?.focus();
    };
    document.addEventListener('keydown', focus);
    return () => document.removeEventListener('keydown', focus);
  }, []);

  async function upgrade(input: HTMLInputElement) {
    const { SuggestingInput: Input } = await import('./suggesting-input');
    // At once, so that no keystroke falls between reading the old input and replacing it.
    flushSync(() =>
      setLoaded((already) => already ?? { Input, text: input.value, focused: input === document.activeElement }),
    );
  }

  return (
    <Form prefetch={false} ref={form} className="site-search" role="search" aria-label="Site" action="/search">
      {loaded ? (
        <loaded.Input input={{ ...INPUT, autoFocus: loaded.focused }} initialText={loaded.text} />
      ) : (
        <input
          {...INPUT}
          onFocus={(event) => upgrade(event.target)}
          onInput={(event) => upgrade(event.currentTarget)}
        />
      )}
      <kbd aria-hidden>/</kbd>
    </Form>
  );
}
