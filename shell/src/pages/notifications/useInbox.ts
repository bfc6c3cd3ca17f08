import { useInvalidate, useLive } from '@guildhall/sdk';
import {
  type InfiniteData,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
} from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { api } from '../../platform/api/api';
import type { components } from '../../platform/api/schema.gen';
import { isVisible } from '../../platform/browser/presence';

export type InboxEntry = components['schemas']['InboxEntry'];

interface InboxPart {
  notifications: InboxEntry[];
  has_more: boolean;
}

async function fetchPart(before?: number): Promise<InboxPart | undefined> {
  const query = { before: before || undefined };
  return (await api.client.GET('/notifications/inbox', { params: { query } })).data;
}

function joinParts({ pages }: InfiniteData<InboxPart | undefined>): InboxEntry[] {
  return pages.flatMap((part) => part?.notifications ?? []);
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** The user's notifications, newest first. Showing them is reading them. */
export function useInbox(): {
  inbox: UseInfiniteQueryResult<InboxEntry[]>;
  /** Stays true for the rest of this visit, though the server then counts it as read. */
  isNew(entry: InboxEntry): boolean;
} {
  const invalidate = useInvalidate();
  const [newIds, setNewIds] = useState<ReadonlySet<number>>(new Set());
  const inbox = useInfiniteQuery({
    queryKey: ['get', '/notifications/inbox'],
    queryFn: ({ pageParam }) => fetchPart(pageParam),
    initialPageParam: 0,
    getNextPageParam: (part) => (part?.has_more ? part.notifications.at(-1)?.id : undefined),
    select: joinParts,
    // A copy from the last visit would show what has since been read as new.
    gcTime: 0,
  });
  useLive('inbox', () => invalidate('/notifications/inbox'));

  const { mutate: markRead } = api.useMutation('post', '/notifications/inbox/read', {
    onSuccess: () => invalidate('/notifications/inbox/unread'),
  });
  const isShown = useSyncExternalStore(onVisibilityChange, isVisible);
  useEffect(() => {
    const unread = (inbox.data ?? []).filter(({ read }) => !read).map(({ id }) => id);
    if (unread.length === 0 || !isShown) return;
    setNewIds((known) => new Set([...known, ...unread]));
    markRead({ body: { from: Math.min(...unread), up_to: Math.max(...unread) } });
  }, [inbox.data, isShown, markRead]);

  return { inbox, isNew: ({ id, read }) => !read || newIds.has(id) };
}
