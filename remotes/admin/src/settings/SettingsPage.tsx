import { useLive } from '@guildhall/sdk';
import { LoadFailure, Page, PageHeader, Skeleton } from '@guildhall/ui';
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
      {query.data && <SettingsForm saved={draftOf(query.data)} />}
      {query.isPending && <Skeleton shape="card" height={560} />}
      {query.isError && !query.data && (
        <LoadFailure title="Failed to load the club settings" query={query} />
      )}
    </Page>
  );
}
