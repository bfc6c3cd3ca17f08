import { useHostLocation, useLoginPath, useUser } from '@guildhall/sdk';
import { IconButton } from '@guildhall/ui';
import { ChevronDown, Menu, X } from 'lucide-react';
import { type MouseEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { NamedIcon } from '../../platform/icons/NamedIcon';
import { LogoutItem, MenuLink } from './MenuLink';
import styles from './MobileMenu.module.css';
import menu from './menu.module.css';
import type { MenuGroup, Menus } from './useMenus';
import { isUnder } from './useMenus';

function Group({ label, icon, basePath, entries }: MenuGroup): ReactNode {
  return (
    <details open={isUnder(useHostLocation().pathname, basePath)}>
      <summary className={menu.item}>
        <NamedIcon name={icon} />
        {label}
        <ChevronDown size={18} className={menu.chevron} />
      </summary>
      <div className={styles.entries}>
        {entries.map((entry) => (
          <MenuLink key={entry.path} {...entry} />
        ))}
      </div>
    </details>
  );
}

function Drawer({ links, groups, userEntries, onClose }: Menus & { onClose(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const user = useUser();
  const loginPath = useLoginPath();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  // A tap on the overlay has the dialog itself as its target.
  function closeOnChoice({ target, currentTarget }: MouseEvent<HTMLDialogElement>): void {
    const isChoice = target instanceof Element && target.closest('a, button');
    if (isChoice || target === currentTarget) currentTarget.close();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a dialog closes on Escape by itself
    <dialog
      ref={dialog}
      aria-label="Menu"
      className={styles.drawer}
      onClick={closeOnChoice}
      onClose={onClose}
    >
      <div className={styles.content}>
        <div className={styles.top}>
          <h2>Menu</h2>
          <IconButton label="Close menu" icon={<X />} />
        </div>
        <MenuLink label="Home" path="/" icon="house" />
        {links.map((link) => (
          <MenuLink key={link.path} {...link} />
        ))}
        {groups.map((group) => (
          <Group key={group.basePath} {...group} />
        ))}
        <hr />
        {user && userEntries.map((entry) => <MenuLink key={entry.path} {...entry} />)}
        {user ? <LogoutItem /> : <MenuLink label="Login" path={loginPath} icon="user" />}
      </div>
    </dialog>
  );
}

export function MobileMenu(props: Menus): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <IconButton
        label="Open menu"
        icon={<Menu />}
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      />
      {isOpen &&
        createPortal(<Drawer {...props} onClose={() => setIsOpen(false)} />, document.body)}
    </>
  );
}
