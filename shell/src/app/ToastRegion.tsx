import { useStore } from '@guildhall/sdk';
import { Toast } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { useShell } from '../platform/shell/ShellContext';
import styles from './ToastRegion.module.css';

export function ToastRegion(): ReactNode {
  const { toasts } = useShell();
  const shown = useStore(toasts);
  return (
    <section className={styles.region} aria-label="Messages" aria-live="polite">
      {shown.map(({ id, ...toast }) => (
        <Toast
          key={id}
          {...toast}
          onClose={() => toasts.close(id)}
          onPointerEnter={() => toasts.setPaused(id, true)}
          onFocus={() => toasts.setPaused(id, true)}
          onPointerLeave={(event) =>
            toasts.setPaused(id, event.currentTarget.matches(':focus-within'))
          }
          onBlur={(event) => toasts.setPaused(id, event.currentTarget.matches(':hover'))}
        />
      ))}
    </section>
  );
}
