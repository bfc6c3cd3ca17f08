import { type Roles, refuseAccess } from '@guildhall/rules/common/access';
import { dateFormat } from '@guildhall/rules/common/dateFormat';
import { type User, useClub, useUser } from '@guildhall/sdk';
import { Avatar, Card, RoleBadges } from '@guildhall/ui';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '../../platform/routing/Link';
import { useAbout } from '../../platform/shell/ShellContext';
import { type CommitteeRole, CommitteeRoles } from './CommitteeRoles';
import styles from './MemberCard.module.css';

/** Like a user, it also holds the fields that apps add. */
export type Member = Roles &
  Pick<
    User,
    'id' | 'username' | 'name' | 'nickname' | 'bio' | 'avatar' | 'profilePicture' | 'joinedAt'
  >;

interface MemberCardProps {
  user: Member;
  committeeRoles?: CommitteeRole[];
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

/** Someone's membership card. It holds the page's `h1`. */
export function MemberCard({
  user,
  committeeRoles = [],
  onPickAvatar,
}: MemberCardProps): ReactNode {
  const { name: clubName, timeZone } = useClub();
  const { username, name, nickname, bio, joinedAt, profilePicture } = user;
  const isOwn = useUser()?.id === user.id;
  const facts = useAbout((about) => about.profileFacts).filter(
    ({ access = 'user', field, unless }) =>
      field in user && !refuseAccess(access, user) && !(unless && Reflect.get(user, unless)),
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
      <p className={styles.banner} translate="no">
        {clubName}
      </p>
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
          <h1 className={styles.username} translate="no">
            {username}
          </h1>
          {(name || nickname) && (
            <p className={styles.names} translate="no">
              {name && <bdi>{name}</bdi>}
              {nickname && <q dir="auto">{nickname}</q>}
            </p>
          )}
        </div>
        <RoleBadges roles={user} justify="center" />
        {committeeRoles.length > 0 && <CommitteeRoles roles={committeeRoles} justify="center" />}
        {bio && (
          <p className={styles.bio} dir="auto">
            {bio}
          </p>
        )}
        {!bio && isOwn && (
          <p>
            <Link to="/user/settings/profile">Write a bio</Link>
          </p>
        )}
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
