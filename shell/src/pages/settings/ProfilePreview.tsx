import { useSignedInUser } from '@guildhall/sdk';
import { Avatar, RoleBadges } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { components } from '../../platform/api/schema.gen';
import styles from './ProfilePreview.module.css';

type Profile = components['schemas']['Profile'];

/** The profile as another member will find it, following the form as it is filled in. */
export function ProfilePreview({ profile }: { profile: Profile }): ReactNode {
  const user = useSignedInUser();
  const names = [profile.showName && profile.name, profile.nickname].filter(Boolean).join(' · ');
  return (
    <figure aria-label="Preview" className={styles.preview}>
      <Avatar
        src={user.profilePicture ?? user.avatar}
        name={user.username}
        size={64}
        pixelated={Boolean(user.profilePicture)}
      />
      <div className={styles.text}>
        <strong translate="no">{user.username}</strong>
        {names && (
          <p className={styles.names} translate="no" dir="auto">
            {names}
          </p>
        )}
        {profile.showBadges && <RoleBadges roles={user} />}
        {profile.bio && <p dir="auto">{profile.bio}</p>}
      </div>
    </figure>
  );
}
