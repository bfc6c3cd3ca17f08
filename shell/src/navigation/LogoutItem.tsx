import { useToast } from '@guildhall/sdk';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShell } from '../app/ShellContext';
import styles from './menu.module.css';

export function LogoutItem(): ReactNode {
  const { session } = useShell();
  const toast = useToast();
  const logout = () => session.logout().catch((error) => toast.failure(error, 'Failed to log out'));
  return (
    <button type="button" className={styles.item} onClick={logout}>
      <LogOut size={20} />
      Logout
    </button>
  );
}
