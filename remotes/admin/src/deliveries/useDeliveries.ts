import { useLive } from '@guildhall/sdk';
import { type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import { api, type Schemas } from '../api/api';

/** The server announces nothing when a push goes out, so views of waiting pushes ask again. */
export const RECHECK_PENDING_MS = 3000;

const PATH = '/admin/deliveries';

/** Stands for the first page, which has no `before`. */
const NEWEST = 0;

function hasPending(page?: Schemas['DeliveryList']): boolean {
  return page?.deliveries.some(({ pushes }) => pushes.pending > 0) ?? false;
}

export function useDeliveries(onlyWritten: boolean): UseInfiniteQueryResult<Schemas['Delivery'][]> {
  useLive('inbox', [PATH]);
  return useInfiniteQuery({
    queryKey: ['get', PATH, { onlyWritten }],
    async queryFn({ pageParam, signal }) {
      const query = { before: pageParam || undefined, only_written: onlyWritten || undefined };
      return (await api.client.GET(PATH, { params: { query }, signal })).data;
    },
    initialPageParam: NEWEST,
    getNextPageParam: (last) => (last?.has_more ? last.deliveries.at(-1)?.id : null),
    select: ({ pages }) => pages.flatMap((page) => page?.deliveries ?? []),
    refetchInterval: ({ state }) => state.data?.pages.some(hasPending) && RECHECK_PENDING_MS,
  });
}
