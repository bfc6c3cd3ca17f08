import type { ReactNode } from 'react';
import styles from './Points.module.css';

/** Short statements, with room between them. */
export function Points({ points }: { points: string[] }): ReactNode {
  return (
    <ul className={styles.points}>
      {points.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}
