import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Host } from '../contract';
import { useHost } from '../host/HostContext';
import { useUser } from '../host/useSession';
import { ApiError } from './ApiError';
import { connect } from './connection';

const caches = new WeakMap<Host['fetch'], { userId?: number; client: QueryClient }>();

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // Offline, a call fails and says so, where by default it would wait in silence.
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        retry: (failures, error) => failures < 1 && error instanceof ApiError && error.isTransient,
        retryDelay: 400,
      },
      mutations: { networkMode: 'always' },
    },
  });
}

/** The cache outlives a move to another remote and back, but never a change of user. */
function queryClientFor(host: Host, userId: number | undefined): QueryClient {
  const cache = caches.get(host.fetch);
  if (cache && cache.userId === userId) return cache.client;
  cache?.client.clear();
  const client = createQueryClient();
  caches.set(host.fetch, { userId, client });
  return client;
}

/** Makes the clients from `createApi` work. */
export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const host = useHost();
  const userId = useUser()?.id;
  const client = queryClientFor(host, userId);
  connect(host, client);
  return (
    <QueryClientProvider key={userId} client={client}>
      {children}
    </QueryClientProvider>
  );
}
