import { useLive } from '@guildhall/sdk';
import { Loaded, Page } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { AdminHeader } from '../layout/AdminHeader';
import controls from './controls.svg';
import { SettingsForm } from './SettingsForm';

export function SettingsPage(): ReactNode {
  const query = api.useQuery('get', '/club');
  useLive('club', ['/club']);
  return (
    <Page>
      <AdminHeader
        art={controls}
        tone="warning"
        title="Club Settings"
        subtitle="Everyone sees a change as soon as you save it."
      />
      <Loaded query={query} title="Failed to load the club settings" height={[150, 290, 120]}>
        {(club) => <SettingsForm club={club} />}
      </Loaded>
    </Page>
  );
}
