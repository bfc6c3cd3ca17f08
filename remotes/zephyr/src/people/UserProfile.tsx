import { dateFormat } from '@guildhall/rules/common/dateFormat';
import { useClub } from '@guildhall/sdk';
import { Avatar, ButtonLink, RoleBadges } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { UserDetail } from '../api/types';
import { useUsesTokens } from '../training/rules';
import styles from './UserProfile.module.css';

export function UserProfile({ person }: { person: UserDetail }): ReactNode {
  const { timeZone } = useClub();
  const usesTokens = useUsesTokens();
  const names = [person.name, person.nickname].filter(Boolean).join(' · ');
  const roles = {
    isBoard: person.is_board,
    isMod: person.is_mod,
    isCaptain: person.is_captain,
    isMember: person.is_member,
  };
  const since = person.discord_joined_at
    ? dateFormat({ dateStyle: 'long', timeZone }).format(new Date(person.discord_joined_at))
    : 'Recently';

  return (
    <>
      <div className={styles.identity}>
        <Avatar
          src={person.profile_picture ?? person.avatar}
          name={person.username}
          size={88}
          pixelated={Boolean(person.profile_picture)}
        />
        <h3 translate="no">{person.username}</h3>
        {names && (
          <p className={styles.names} translate="no">
            {names}
          </p>
        )}
        <RoleBadges roles={roles} justify="center" />
      </div>
      <dl className={styles.facts}>
        {person.bio && (
          <div className={styles.bio}>
            <dt>About</dt>
            <dd>{person.bio}</dd>
          </div>
        )}
        <div>
          <dt>Member since</dt>
          <dd>{since}</dd>
        </div>
        {usesTokens && person.is_captain && (
          <div>
            <dt>Equipment tokens</dt>
            <dd>{person.equipment_tokens}</dd>
          </div>
        )}
      </dl>
      <ButtonLink as={Link} to={`/user/people/${person.id}`} variant="secondary" fullWidth>
        View Complete Profile
      </ButtonLink>
    </>
  );
}
