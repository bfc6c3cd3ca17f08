import type { ReactNode } from 'react';
import type { Tone } from '../tokens/tone';
import styles from './IconRow.module.css';

interface IconRowProps {
  icon: ReactNode;
  tone?: Tone;
  title: ReactNode;
  /** A line or two beneath the title. */
  children?: ReactNode;
  /** A button or a chevron. */
  end?: ReactNode;
}

/** One entry of a list, such as a setting or a device. It fits inside a link or a button. */
export function IconRow({ icon, tone = 'primary', title, children, end }: IconRowProps): ReactNode {
  return (
    <span className={styles.row}>
      <span className={styles.icon} data-tone={tone}>
        {icon}
      </span>
      <span className={styles.text}>
        <span className={styles.title}>{title}</span>
        {children && <span className={styles.detail}>{children}</span>}
      </span>
      {end}
    </span>
  );
}
