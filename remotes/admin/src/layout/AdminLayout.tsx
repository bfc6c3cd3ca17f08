import { useClub } from '@guildhall/sdk';
import { NavTab, NavTabs } from '@guildhall/ui';
import {
  Bot,
  KeyRound,
  LayoutDashboard,
  MailCheck,
  Package,
  ScrollText,
  Settings,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import styles from './AdminLayout.module.css';

const EXTRA_PAGES = [
  { to: '/admin/settings', label: 'Settings', Icon: Settings, capability: 'club-setup' },
  { to: '/admin/admins', label: 'Admins', Icon: KeyRound, capability: 'club-setup' },
  { to: '/admin/discord', label: 'Discord', Icon: Bot, capability: 'discord-bot' },
  { to: '/admin/deliveries', label: 'Deliveries', Icon: MailCheck, capability: 'admin-tools' },
  { to: '/admin/audit', label: 'Audit Log', Icon: ScrollText, capability: 'admin-tools' },
  { to: '/admin/releases', label: 'Releases', Icon: Package, capability: 'releases' },
];

export function AdminLayout({ children }: { children: ReactNode }): ReactNode {
  const { capabilities } = useClub();
  const pages = EXTRA_PAGES.filter(({ capability }) => capabilities.includes(capability));
  return (
    <>
      {pages.length > 0 && (
        <div className={styles.tabs}>
          <NavTabs label="Admin pages">
            <NavTab as={NavLink} to="/admin" end icon={<LayoutDashboard />}>
              Dashboard
            </NavTab>
            {pages.map(({ to, label, Icon }) => (
              <NavTab key={to} as={NavLink} to={to} icon={<Icon />}>
                {label}
              </NavTab>
            ))}
          </NavTabs>
        </div>
      )}
      {children}
    </>
  );
}
