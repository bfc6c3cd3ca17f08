import type { ReactNode } from 'react';
import styles from './TypeBadge.module.css';
import { TypeIcon } from './TypeIcon';

interface TypeBadgeProps {
  /** One of the 18 Pokémon types, in any case. */
  type: string;
}

export function TypeBadge({ type }: TypeBadgeProps): ReactNode {
  const name = type.toLowerCase();
  const colors = {
    background: `var(--type-${name}, var(--type-normal))`,
    color: `var(--on-type-${name}, var(--on-type-normal))`,
  };
  return (
    <span className={styles.badge} style={colors}>
      <TypeIcon type={name} />
      {type}
    </span>
  );
}
