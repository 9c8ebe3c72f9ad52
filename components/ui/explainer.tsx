'use client';

import { useEffect, useState, type CSSProperties } from 'react';

const WIDTH = 348;

function placeBy(target: Element, pointerX: number | null): CSSProperties {
  const box = target.getBoundingClientRect();
  const left = Math.max(8, Math.min((pointerX ?? box.left) - 12, window.innerWidth - WIDTH));
  return box.bottom > window.innerHeight - 120
    ? { left, bottom: window.innerHeight - box.top + 4 }
    : { left, top: box.bottom + 4 };
}

/** One tooltip for every `data-explain` element; an empty attribute shows its accessible name. */
export function Explainer() {
  const [shown, setShown] = useState<{ text: string; style: CSSProperties } | null>(null);

  useEffect(() => {
    const listening = new AbortController();
    const show = (element: EventTarget | null, pointerX: number | null) => {
      const target = element instanceof Element ? element.closest<HTMLElement>('[data-explain]') : null;
      const text = target?.dataset.explain || target?.ariaLabel;
      setShown(target && text ? { text, style: placeBy(target, pointerX) } : null);
    };
    const on = <Type extends keyof DocumentEventMap>(type: Type, listener: (event: DocumentEventMap[Type]) => void) =>
      document.addEventListener(type, listener, { signal: listening.signal, passive: true });
    on('pointerover', (event) => event.pointerType !== 'touch' && show(event.target, event.clientX));
    on('focusin', () => show(document.querySelector(':focus-visible'), null));
    on('focusout', () => setShown(null));
    on('scroll', () => show(document.querySelector(':focus-visible'), null));
    on('keydown', (event) => event.key === 'Escape' && setShown(null));
    return () => listening.abort();
  }, []);

  return (
    shown && (
      <div className="explanation" role="tooltip" style={shown.style}>
        {shown.text}
      </div>
    )
  );
}
