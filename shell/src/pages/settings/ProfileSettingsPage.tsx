import { Loaded } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../../platform/api/api';
import { AccountPage } from '../account/AccountPage';
import { ProfileForm } from './ProfileForm';

export function ProfileSettingsPage(): ReactNode {
  const profile = api.useQuery('get', '/user/profile');
  return (
    <AccountPage title="Profile Settings" subtitle="How the rest of the club gets to know you.">
      <Loaded
        query={profile}
        compact
        title="Failed to load profile data. Please try again later."
        height={['26rem', '21rem']}
      >
        {(saved) => <ProfileForm saved={saved} />}
      </Loaded>
    </AccountPage>
  );
}
