'use client';

import { useId, useRef, type MouseEvent, type ReactNode, type ToggleEvent } from 'react';

/** The browser's own popover: it handles Escape, outside clicks and focus order, with or without JavaScript. */
export function Menu({ label, active, children }: { label: ReactNode; active?: boolean; children: ReactNode }) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);

  // The browser returns the focus only to where it was, and a click does not focus a button in all of them.
  function keepFocus({ currentTarget: menu, newState }: ToggleEvent<HTMLElement>) {
    const isLost = document.activeElement === document.body || menu.contains(document.activeElement);
    if (newState === 'closed' && isLost) button.current?.focus({ preventScroll: true });
  }
  // A link no longer loads a new document, which would have closed it.
  function closeOnLink({ currentTarget: menu, target }: MouseEvent<HTMLElement>) {
    if (target instanceof HTMLAnchorElement) menu.hidePopover();
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        id={`${id}-button`}
        className={active ? 'button active' : 'button'}
        popoverTarget={id}
      >
        {label}
      </button>
      <div
        id={id}
        className="menu"
        popover="auto"
        role="group"
        aria-labelledby={`${id}-button`}
        onToggle={keepFocus}
        onClick={closeOnLink}
      >
        {children}
      </div>
    </>
  );
}
