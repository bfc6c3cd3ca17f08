import { useCapability, useLoginPath, useSession } from '@guildhall/sdk';
import type { MenuEntry } from '@guildhall/sdk/contract';
import { Avatar, ButtonLink } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from '../../platform/routing/Link';
import { Deferred } from '../../platform/shell/Deferred';
import { Dropdown } from './Dropdown';
import { LogoutItem, MenuLink } from './MenuLink';
import styles from './NavBar.module.css';

const loadInboxBell = async () => (await import('../../pages/notifications/InboxBell')).InboxBell;

export function UserMenu({ entries }: { entries: MenuEntry[] }): ReactNode {
  const { status, user } = useSession();
  const loginPath = useLoginPath();
  const hasInbox = useCapability('inbox');

  if (status === 'loading') return null;
  if (!user) {
    return (
      <ButtonLink as={Link} to={loginPath} size="sm">
        Login
      </ButtonLink>
    );
  }

  const name = user.nickname || user.username;
  return (
    <>
      {hasInbox && (
        <span className={styles.bell}>
          <Deferred load={loadInboxBell} />
        </span>
      )}
      <Link to="/user" className={styles.user} aria-label={`${name}, your account`}>
        <Avatar src={user.profilePicture ?? user.avatar} name={name} size={34} />
        <span className={styles.userName} translate="no" dir="auto">
          {name}
        </span>
      </Link>
      <div className={styles.wideOnly}>
        <Dropdown name="Account menu" align="end">
          {entries.map((entry) => (
            <MenuLink key={entry.path} {...entry} />
          ))}
          <LogoutItem />
        </Dropdown>
      </div>
    </>
  );
}
