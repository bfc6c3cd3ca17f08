import { ApiError } from '@guildhall/sdk';
import { Dialog, LoadFailure } from '@guildhall/ui';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface LazyDialogProps<Module> {
  /** Names the module, and titles the dialog that shows when it cannot be fetched. */
  name: string;
  load: () => Promise<Module>;
  onClose: () => void;
  children: (module: Module) => ReactNode;
}

/** A dialog whose code stays out of the page until it is opened. */
export function LazyDialog<Module>({
  name,
  load,
  onClose,
  children,
}: LazyDialogProps<Module>): ReactNode {
  const module = useModule(name, load);
  if (module.data) return children(module.data);
  return (
    <Dialog open={module.isError} size="sm" title={name} onClose={onClose}>
      <LoadFailure query={module} compact level={3} />
    </Dialog>
  );
}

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
