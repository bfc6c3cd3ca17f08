import type { MenuEntry } from '@guildhall/sdk/contract';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { NamedIcon } from '../../platform/icons/NamedIcon';
import { useShell } from '../../platform/shell/ShellContext';
import styles from './menu.module.css';

export function MenuLink({ label, path, icon }: MenuEntry): ReactNode {
  const isCurrent = useLocation().pathname === path;
  return (
    <Link to={path} className={styles.item} aria-current={isCurrent ? 'page' : undefined}>
      <NamedIcon name={icon} />
      {label}
    </Link>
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
