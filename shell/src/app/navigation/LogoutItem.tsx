import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShell } from '../../platform/shell/ShellContext';
import styles from './menu.module.css';

export function LogoutItem(): ReactNode {
  const { session } = useShell();
  return (
    <button type="button" className={styles.item} onClick={session.logout}>
      <LogOut size={20} />
      Logout
    </button>
  );
}
