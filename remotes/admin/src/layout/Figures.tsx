import { formatNumber } from '@guildhall/rules/common/counted';
import type { ReactNode } from 'react';
import styles from './Figures.module.css';

/** A few labelled numbers, three to a row. */
export function Figures({ of }: { of: Record<string, number | string> }): ReactNode {
  return (
    <dl className={styles.figures}>
      {Object.entries(of).map(([label, value]) => (
        <div key={label} className={styles.figure}>
          <dt>{label}</dt>
          <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}
