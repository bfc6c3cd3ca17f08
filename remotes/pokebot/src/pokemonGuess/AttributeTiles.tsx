import { TypeIcon } from '@guildhall/ui';
import clsx from 'clsx';
import { ArrowDown, ArrowUp, Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { flipDelay } from '../rounds/flipDelay';
import tile from '../rounds/tile.module.css';
import styles from './AttributeTiles.module.css';
import { type Attribute, describeAttribute } from './attributes';

const marks = { correct: Check, absent: X, bigger: ArrowUp, smaller: ArrowDown };

interface AttributeTilesProps {
  attributes: Attribute[];
  isFresh?: boolean;
}

export function AttributeTiles({ attributes, isFresh }: AttributeTilesProps): ReactNode {
  return (
    <div className={styles.tiles} data-fresh={isFresh}>
      {attributes.map((attribute, place) => {
        const { label, value, verdict, type } = attribute;
        const Mark = marks[verdict];
        return (
          <div
            key={label}
            role="img"
            aria-label={describeAttribute(attribute)}
            className={clsx(tile.tile, styles.attribute)}
            style={isFresh ? flipDelay(place) : undefined}
            data-feedback={verdict}
          >
            <span className={styles.label}>{label}</span>
            <Mark className={styles.mark} />
            <span className={styles.value} data-type={Boolean(type)}>
              {type && <TypeIcon type={type} />}
              {value}
            </span>
          </div>
        );
      })}
    </div>
  );
}
