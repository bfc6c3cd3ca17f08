import { useQueryClient } from '@tanstack/react-query';
import { useCallback } from 'react';

/** Refetches every query whose path starts with one of these: `invalidate('/zephyr/events')`. */
export function useInvalidate(): (...paths: string[]) => Promise<void> {
  const queryClient = useQueryClient();
  return useCallback(
    (...paths) =>
      queryClient.invalidateQueries({
        predicate: ({ queryKey: [, path] }) =>
          typeof path === 'string' && paths.some((prefix) => path.startsWith(prefix)),
      }),
    [queryClient],
  );
}
