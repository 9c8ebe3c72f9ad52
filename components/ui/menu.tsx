import { useId, type ComponentProps } from 'react';

export interface MenuProps extends Pick<ComponentProps<'div'>, 'children' | 'onBeforeToggle'> {
  label: string;
  active?: boolean;
}

/** The browser's own popover: it handles Escape, outside clicks and focus order, with or without JavaScript. */
export function Menu({ label, active, children, onBeforeToggle }: MenuProps) {
  const id = useId();
  return (
    <>
      <button type="button" id={`${id}-button`} className={active ? 'button active' : 'button'} popoverTarget={id}>
        {label}
      </button>
      <div
        id={id}
        className="menu"
        popover="auto"
        onBeforeToggle={onBeforeToggle}
        role="group"
        aria-labelledby={`${id}-button`}
      >
        {children}
      </div>
    </>
  );
}
