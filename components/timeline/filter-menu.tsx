import { useEffect, useState } from 'react';
import { Menu, type MenuProps } from '@/components/ui/menu';

/** A menu whose options cost the server and each keystroke nothing while it is closed. */
export function FilterMenu({ children, ...menu }: MenuProps) {
  const [open, setOpen] = useState(false);
  // The browser opens a popover by itself, also before React is there to hear of it.
  const openedEarly = () => setOpen(document.querySelector(':popover-open') !== null);
  useEffect(() => void requestAnimationFrame(openedEarly), []);
  return (
    <Menu {...menu} onBeforeToggle={(event) => setOpen(event.newState === 'open')}>
      {open && children}
    </Menu>
  );
}
