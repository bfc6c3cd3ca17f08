import { Badge, ProgressBar } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { EquipmentAvailability } from '../api/types';
import styles from './StockMeter.module.css';
import { holdsOn } from './trainingDay';

export const MOST_SEGMENTS = 20;

/** A piece of equipment's name, and how much of it is left. */
export function StockMeter({ equipment }: { equipment: EquipmentAvailability }): ReactNode {
  const { name, amount_left: left } = equipment;
  const stock =
    equipment.amount ?? holdsOn(equipment).reduce((sum, hold) => sum + hold.amount, left);
  const tone = left * 4 <= stock ? 'warning' : 'success';

  return (
    <div className={styles.meter}>
      <div className={styles.caption}>
        <h3>{name}</h3>
        {left > 0 ? <Badge tone={tone}>{left} left</Badge> : <Badge tone="danger">Full</Badge>}
      </div>
      <ProgressBar
        hideLabel
        label={`${name} available`}
        value={left}
        max={stock}
        valueText={`${left} of ${stock}`}
        segmented={stock > 0 && stock <= MOST_SEGMENTS}
        tone={tone}
      />
    </div>
  );
}
