import { ApiError, describeError, useLive } from '@guildhall/sdk';
import { EmptyState, ErrorState, Page, PageHeader, Skeleton } from '@guildhall/ui';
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
  const { data, error, isFetching, refetch } = api.useQuery('get', '/releases');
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
  return (
    <ErrorState
      title="Failed to load the releases"
      offline={error instanceof ApiError && error.code === 'offline'}
      retrying={isFetching}
      onRetry={refetch}
    >
      {describeError(error)}
    </ErrorState>
  );
}
