import type { Tone } from '@guildhall/ui';
import type { ReactNode } from 'react';
import styles from './Banner.module.css';

interface BannerProps {
  tone: Tone;
  icon: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** A strip under the navigation bar, for what holds on every page. */
export function Banner({ tone, icon, action, children }: BannerProps): ReactNode {
  return (
    <div role="status" className={styles.banner} data-tone={tone}>
      {icon}
      <span>{children}</span>
      {action}
    </div>
  );
}
