import { useLive } from '@guildhall/sdk';
import { Loaded, Page, PageHeader } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { SettingsForm } from './SettingsForm';
import { draftOf } from './settingsDraft';

export function SettingsPage(): ReactNode {
  const query = api.useQuery('get', '/club');
  useLive('club', ['/club']);
  return (
    <Page>
      <PageHeader title="Club Settings" subtitle="Everyone sees a change as soon as you save it." />
      <Loaded query={query} title="Failed to load the club settings" height={[200, 360, 180]}>
        {(club) => <SettingsForm saved={draftOf(club)} />}
      </Loaded>
    </Page>
  );
}
