import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { IconButton } from '../actions/IconButton';
import { returnFocus } from '../focus/returnFocus';
import { StatusIcon } from './StatusIcon';
import styles from './Toast.module.css';

interface ToastProps extends Omit<ComponentProps<'div'>, 'className' | 'children' | 'ref'> {
  type: 'success' | 'error' | 'warning' | 'info';
  message: ReactNode;
  /** How long the bar takes to drain, in milliseconds. With 0 or less there is no bar. */
  duration?: number;
  paused?: boolean;
  onClose: () => void;
}

/** Only the look of a toast: the shell keeps the queue, the timers and the position. */
export function Toast({
  type,
  message,
  duration = 0,
  paused,
  onClose,
  ...rest
}: ToastProps): ReactNode {
  const status = type === 'error' ? 'danger' : type;
  return (
    <div
      role={type === 'error' ? 'alert' : 'status'}
      {...rest}
      ref={returnFocus}
      className={styles.toast}
      data-tone={status}
      data-paused={paused || undefined}
    >
      <span className={styles.icon}>
        <StatusIcon status={status} />
      </span>
      <div className={styles.message}>{message}</div>
      <IconButton label="Dismiss" icon={<X />} size="sm" onClick={() => onClose()} />
      {duration > 0 && (
        <span className={styles.timer} style={{ animationDuration: `${duration}ms` }} />
      )}
    </div>
  );
}
