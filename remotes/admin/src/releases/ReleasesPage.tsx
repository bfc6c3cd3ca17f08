import { useLive } from '@guildhall/sdk';
import { EmptyState, Loaded, Page } from '@guildhall/ui';
import { PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../api/api';
import { AdminHeader } from '../layout/AdminHeader';
import { RemoteReleases } from './RemoteReleases';
import rocket from './rocket.svg';

function show({ remotes }: { remotes: Schemas['RemoteReleases'][] }): ReactNode {
  if (remotes.length === 0) {
    return (
      <EmptyState icon={<PackageOpen />} title="Nothing has been published yet">
        A team uploads a build with <code>guildhall remote publish</code>.
      </EmptyState>
    );
  }
  return remotes.map((remote) => <RemoteReleases key={remote.name} remote={remote} />);
}

export function ReleasesPage(): ReactNode {
  const query = api.useQuery('get', '/releases');
  useLive('releases', ['/releases']);
  return (
    <Page>
      <AdminHeader
        title="Releases"
        subtitle="Each app ships on its own. A change here is live on everyone's next page load."
        art={rocket}
        tone="success"
      />
      <Loaded query={query} title="Failed to load the releases" height={[104, 104, 104]}>
        {show}
      </Loaded>
    </Page>
  );
}
