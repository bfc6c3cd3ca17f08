import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { useHost, useStore } from '../host/HostContext';
import { useInvalidate } from './useInvalidate';

/** Paths whose queries are fetched again, or a function. Its promise holds back the next call. */
type Refetch = string[] | (() => unknown);

function useRefetch(target: Refetch): () => Promise<void> {
  const invalidate = useInvalidate();
  const queryClient = useQueryClient();
  return async () => {
    const refetch = Array.isArray(target) ? () => invalidate(...target) : target;
    // A query's first fetch is joined, not begun again, and its answer may be older than the change.
    const loading = queryClient.isFetching({ predicate: ({ state }) => state.data === undefined });
    await refetch();
    if (loading > 0 && Array.isArray(target)) await refetch();
  };
}

/** When the topic changes, refetches the queries under these paths, or calls this function. */
export function useLive(topic: string, target: Refetch): void {
  const { live } = useHost();
  const onChange = useEffectEvent(useRefetch(target));
  useEffect(() => live.subscribe(topic, () => onChange()), [live, topic]);
}

/**
 * Hands each piece of the topic's data to `onData`, in order and without a refetch. `catchUp` runs
 * whenever some may have been missed. Returns whether data is arriving now. Needs contract 1.1.
 */
export function useLiveData<Data>(
  topic: string,
  handlers: { onData(data: Data): void; catchUp: Refetch },
): boolean {
  const { live } = useHost();
  const catchUp = useEffectEvent(useRefetch(handlers.catchUp));
  const onData = useEffectEvent(handlers.onData);
  useEffect(
    () =>
      live.subscribe<Data>(
        topic,
        () => catchUp(),
        (data) => onData(data),
      ),
    [live, topic],
  );
  return useStore(live.connected);
}
