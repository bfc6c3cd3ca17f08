import { useLive } from '@guildhall/sdk';
import { EmptyState, LoadFailure, Page, PageHeader, Skeleton } from '@guildhall/ui';
import { PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { RemoteCard } from './RemoteCard';

export function ReleasesPage(): ReactNode {
  return (
    <Page>
      <PageHeader
        title="Releases"
        subtitle="Each app ships on its own. A change here is live on everyone's next page load."
      />
      <Remotes />
    </Page>
  );
}

function Remotes(): ReactNode {
  const query = api.useQuery('get', '/releases');
  const { data, error } = query;
  useLive('releases', ['/releases']);

  if (data?.remotes.length === 0) {
    return (
      <EmptyState icon={<PackageOpen />} title="Nothing has been published yet">
        A team uploads a build with <code>guildhall remote publish</code>.
      </EmptyState>
    );
  }
  if (data) return data.remotes.map((remote) => <RemoteCard key={remote.name} remote={remote} />);
  if (!error) return [1, 2, 3].map((key) => <Skeleton key={key} shape="card" height={220} />);
  return <LoadFailure title="Failed to load the releases" query={query} />;
}
