import { Loaded } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { ProfileForm } from './ProfileForm';
import { SettingsPage } from './SettingsPage';

export function ProfileSettingsPage(): ReactNode {
  const profile = api.useQuery('get', '/user/profile');
  return (
    <SettingsPage title="Profile Settings" subtitle="How the rest of the club gets to know you.">
      <Loaded
        query={profile}
        compact
        title="Failed to load profile data. Please try again later."
        height="56rem"
      >
        {(saved) => <ProfileForm saved={saved} />}
      </Loaded>
    </SettingsPage>
  );
}
