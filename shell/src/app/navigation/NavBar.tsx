import { useClub, useHostLocation } from '@guildhall/sdk';
import { Logo } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { NamedIcon } from '../../platform/icons/NamedIcon';
import { Link } from '../../platform/routing/Link';
import { Dropdown } from './Dropdown';
import { MenuLink } from './MenuLink';
import { MobileMenu } from './MobileMenu';
import styles from './NavBar.module.css';
import { ThemeToggle } from './ThemeToggle';
import { UserMenu } from './UserMenu';
import { isUnder, type MenuGroup, useMenus } from './useMenus';

function GroupDropdown({ label, icon, basePath, entries }: MenuGroup): ReactNode {
  const heading = (
    <>
      <NamedIcon name={icon} />
      {label}
    </>
  );
  return (
    <Dropdown label={heading} isCurrent={isUnder(useHostLocation().pathname, basePath)}>
      {entries.map((entry) => (
        <MenuLink key={entry.path} {...entry} />
      ))}
    </Dropdown>
  );
}

/** `children` are banners, which stay in view with the bar. */
export function NavBar({ children }: { children?: ReactNode }): ReactNode {
  const { name, logo } = useClub();
  const { links, groups, userEntries } = useMenus();
  return (
    <header className={styles.header}>
      <nav aria-label="Main" className={styles.bar}>
        <Link to="/" className={styles.brand} aria-label={`${name} home`}>
          <Logo src={logo} />
          <span className={styles.brandName} translate="no">
            {name}
          </span>
        </Link>
        <ul className={styles.sections}>
          {links.map((link) => (
            <li key={link.path}>
              <MenuLink {...link} />
            </li>
          ))}
          {groups.map((group) => (
            <li key={group.basePath}>
              <GroupDropdown {...group} />
            </li>
          ))}
        </ul>
        <div className={styles.tools}>
          <ThemeToggle />
          <UserMenu entries={userEntries} />
          <div className={styles.narrowOnly}>
            <MobileMenu links={links} groups={groups} userEntries={userEntries} />
          </div>
        </div>
      </nav>
      {children}
    </header>
  );
}
