import { refuseAccess } from '@guildhall/rules/common/access';
import { dateFormat } from '@guildhall/rules/common/dateFormat';
import { type User, useClub } from '@guildhall/sdk';
import { Avatar, Card, RoleBadges } from '@guildhall/ui';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAbout } from '../../platform/shell/ShellContext';
import { type CommitteeRole, CommitteeRoles } from './CommitteeRoles';
import styles from './MemberCard.module.css';

interface MemberCardProps {
  user: User;
  committeeRoles: CommitteeRole[];
  /** Left out when no remote offers an avatar picker. */
  onPickAvatar?: () => void;
}

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.fact}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The user's own membership card. It holds the page's `h1`. */
export function MemberCard({ user, committeeRoles, onPickAvatar }: MemberCardProps): ReactNode {
  const { name: clubName, timeZone } = useClub();
  const { username, name, nickname, bio, joinedAt, profilePicture } = user;
  const facts = useAbout((about) => about.profileFacts).filter(
    ({ access = 'user', field }) => field in user && !refuseAccess(access, user),
  );
  const joined =
    joinedAt && dateFormat({ dateStyle: 'medium', timeZone }).format(new Date(joinedAt));
  const avatar = (
    <Avatar
      src={profilePicture ?? user.avatar}
      name={nickname || username}
      size={128}
      pixelated={Boolean(profilePicture)}
    />
  );

  return (
    <Card padding="none" className={styles.card}>
      <p className={styles.banner}>{clubName}</p>
      {onPickAvatar ? (
        <button
          type="button"
          className={styles.portrait}
          aria-label="Change Avatar"
          onClick={onPickAvatar}
        >
          {avatar}
          <span className={styles.pencil}>
            <Pencil size={16} />
          </span>
        </button>
      ) : (
        <div className={styles.portrait}>{avatar}</div>
      )}

      <div className={styles.about}>
        <div>
          <h1 className={styles.username}>{username}</h1>
          {(name || nickname) && (
            <p className={styles.names}>
              {name && <bdi>{name}</bdi>}
              {nickname && <q>{nickname}</q>}
            </p>
          )}
        </div>
        <RoleBadges roles={user} justify="center" />
        {committeeRoles.length > 0 && <CommitteeRoles roles={committeeRoles} justify="center" />}
        <p className={styles.bio}>{bio || <Link to="/user/settings/profile">Write a bio</Link>}</p>
      </div>

      <dl className={styles.facts}>
        {facts.map(({ label, field }) => (
          <Fact key={label} label={label}>
            {String(Reflect.get(user, field) ?? 'None')}
          </Fact>
        ))}
        <Fact label="Joined">{joined || 'Recently'}</Fact>
        <Fact label="User ID">{user.id}</Fact>
      </dl>
    </Card>
  );
}
