import type { ReactNode } from 'react';
import { Card } from '../layout/Card';
import type { Tone } from '../tokens/tone';
import styles from './StatTile.module.css';

interface StatTileProps {
  label: ReactNode;
  /** A number, or a `Skeleton` while it loads. */
  value: ReactNode;
  icon?: ReactNode;
  tone?: Tone;
}

export function StatTile({ label, value, icon, tone = 'primary' }: StatTileProps): ReactNode {
  return (
    <Card padding="none">
      <div className={styles.tile} data-tone={tone}>
        {icon && <span className={styles.icon}>{icon}</span>}
        <dl className={styles.text}>
          <dt className={styles.label}>{label}</dt>
          <dd className={styles.value}>{value}</dd>
        </dl>
      </div>
    </Card>
  );
}
