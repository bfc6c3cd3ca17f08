import { Dialog, LoadFailure } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { useModule } from './useModule';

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
