import type { MenuEntry } from '@guildhall/sdk/contract';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { NamedIcon } from '../../platform/icons/NamedIcon';
import { NavLink } from '../../platform/routing/Link';
import { useShell } from '../../platform/shell/ShellContext';
import styles from './menu.module.css';

export function MenuLink({ label, path, icon }: MenuEntry): ReactNode {
  return (
    <NavLink to={path} className={styles.item}>
      <NamedIcon name={icon} />
      {label}
    </NavLink>
  );
}

export function LogoutItem(): ReactNode {
  const { session } = useShell();
  return (
    <button type="button" className={styles.item} onClick={session.logout}>
      <LogOut size={20} />
      Logout
    </button>
  );
}
