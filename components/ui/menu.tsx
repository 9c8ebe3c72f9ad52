import { useId, type ReactNode } from 'react';

/** The browser's own popover: it handles Escape, outside clicks and focus order, with or without JavaScript. */
export function Menu({ label, active, children }: { label: string; active?: boolean; children: ReactNode }) {
  const id = useId();
  return (
    <>
      <button type="button" id={`${id}-button`} className={active ? 'button active' : 'button'} popoverTarget={id}>
        {label}
      </button>
      <div id={id} className="menu" popover="auto" role="group" aria-labelledby={`${id}-button`}>
        {children}
      </div>
    </>
  );
}
