import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type CrySource, loadCry } from './loadCry';

function decode(bytes: ArrayBuffer): Promise<AudioBuffer> {
  // Unlike a context that plays, this one may be made before the user has touched the page.
  return new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes);
}

/** A cry that is not `eager` loads when `refetch` is called. */
export function useCry(source: CrySource, eager: boolean): UseQueryResult<AudioBuffer> {
  return useQuery({
    queryKey: ['cry', source],
    queryFn: async () => decode(await loadCry(source)),
    enabled: eager,
    staleTime: Number.POSITIVE_INFINITY,
  });
}
