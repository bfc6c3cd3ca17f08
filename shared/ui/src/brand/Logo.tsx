import type { ReactNode } from 'react';
import styles from './Logo.module.css';
import mark from './logo.svg';

interface LogoProps {
  /** The club's own logo, in place of Guildhall's mark. */
  src?: string | null;
  /** The club's name, set beside the mark. */
  name?: string;
  /** The mark's side in pixels. */
  size?: number;
}

export function Logo({ src, name, size = 36 }: LogoProps): ReactNode {
  return (
    <span className={styles.logo}>
      <img src={src ?? mark} alt="" width={size} height={size} />
      {name && (
        <span translate="no" className={styles.name} style={{ fontSize: size * 0.58 }}>
          {name}
        </span>
      )}
    </span>
  );
}
