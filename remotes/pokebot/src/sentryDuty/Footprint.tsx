import type { ReactNode } from 'react';
import type { Clue } from '../rounds/gameRules';
import styles from './Footprint.module.css';

export function Footprint({ clue }: { clue: Clue }): ReactNode {
  if (!clue.footprint_img) return null;
  return (
    <img
      src={`data:image/png;base64,${clue.footprint_img}`}
      alt={clue.clue_kind === 'shadow' ? "The visitor's shadow" : "The visitor's footprint"}
      className={styles.print}
    />
  );
}
