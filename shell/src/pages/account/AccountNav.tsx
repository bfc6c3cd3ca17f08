import type { ReactNode } from 'react';
import { NavLink } from '../../platform/routing/Link';
import styles from './AccountNav.module.css';
import { useAccountEntries } from './useAccountEntries';

/** The way from one account page to the next, on screens with room for it. */
export function AccountNav(): ReactNode {
  const entries = useAccountEntries();
  return (
    <nav aria-label="Account pages" className={styles.nav}>
      {entries.map(({ to, title, Icon, tone }) => (
        <NavLink key={to} to={to} className={styles.link} data-tone={tone}>
          <Icon size={20} />
          {title}
        </NavLink>
      ))}
    </nav>
  );
}
