import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Host } from '../contract';
import { useHost } from '../host/HostContext';
import { useToday } from '../host/useNow';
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

/** Open tabs ask within this long of midnight, not all in the same instant. */
const MIDNIGHT_SPREAD_MS = 2000;

/** Answers change with the club's day, though nobody writes and no topic tells of it. */
function useRefetchAtMidnight({ session }: Host, client: QueryClient): void {
  const today = useToday();
  const fetchedOn = useRef(today);
  useEffect(() => {
    if (fetchedOn.current === today) return undefined;
    const timer = setTimeout(() => {
      fetchedOn.current = today;
      // A hidden tab refetches what is stale when it is shown.
      client.invalidateQueries({ refetchType: document.hidden ? 'none' : 'active' });
      if (!document.hidden && session.get().user) session.refresh();
    }, Math.random() * MIDNIGHT_SPREAD_MS);
    return () => clearTimeout(timer);
  }, [today, session, client]);
}

/** Makes the clients from `createApi` work. */
export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const host = useHost();
  const userId = useUser()?.id;
  const client = queryClientFor(host, userId);
  connect(host, client);
  useRefetchAtMidnight(host, client);
  return (
    <QueryClientProvider key={userId} client={client}>
      {children}
    </QueryClientProvider>
  );
}
