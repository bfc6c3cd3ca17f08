import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { ConfirmDialog } from './ConfirmDialog';

/**
 * A dialog whose code, and so the form library, stays out of the page until it is opened. When that
 * cannot be fetched it offers another try, where `React.lazy` would take the page down.
 */
export function lazyDialog<Props extends { onClose(): void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;

  // biome-ignore lint/correctness/noComponentHookFactories: made once a dialog, as by React.lazy
  function LazyDialog(props: Props): ReactNode {
    const [status, setStatus] = useState<'loading' | 'loaded' | 'failed'>('loading');
    useEffect(() => {
      if (Loaded || status !== 'loading') return;
      load().then(
        (component) => {
          Loaded = component;
          setStatus('loaded');
        },
        () => setStatus('failed'),
      );
    }, [status]);

    if (Loaded) return <Loaded {...props} />;
    return (
      <ConfirmDialog
        open={status === 'failed'}
        title="This couldn't be opened"
        message="Check your connection."
        confirmLabel="Try Again"
        onConfirm={() => setStatus('loading')}
        onClose={props.onClose}
      />
    );
  }
  return LazyDialog;
}
