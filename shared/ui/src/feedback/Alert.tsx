import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Alert.module.css';
import { type Status, StatusIcon } from './StatusIcon';

interface AlertProps extends Omit<ComponentProps<'div'>, 'title'> {
  /** `danger` interrupts a screen reader; the others wait their turn. */
  tone?: Status;
  title?: ReactNode;
  icon?: ReactNode;
  action?: ReactNode;
}

export function Alert({
  tone = 'info',
  title,
  icon,
  action,
  className,
  children,
  ...rest
}: AlertProps): ReactNode {
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      {...rest}
      className={clsx(styles.alert, className)}
      data-tone={tone}
    >
      <span className={styles.icon}>{icon ?? <StatusIcon status={tone} />}</span>
      <div className={styles.body}>
        <div className={styles.text}>
          {title && <strong className={styles.title}>{title}</strong>}
          {children}
        </div>
        {action}
      </div>
    </div>
  );
}
