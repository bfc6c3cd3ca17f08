import { ApiError } from '@guildhall/sdk';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';

/**
 * Fetches code on demand. With `React.lazy`, a lost connection would crash the page; here it is a
 * failed query that can be tried again.
 */
export function useModule<Module>(
  name: string,
  load: () => Promise<Module>,
): UseQueryResult<Module> {
  return useQuery({
    queryKey: ['module', name],
    queryFn: () => load().catch(() => Promise.reject(ApiError.offline())),
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
  });
}
