import { Sprite } from '@guildhall/ui';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './Stage.module.css';

interface StageProps {
  sprite: string;
  name: string;
  /** The Pokémon type that colours the scene. */
  type?: string;
  className?: string;
  /** Controls laid over the scene. */
  children?: ReactNode;
}

/** A Pokémon in the spotlight. */
export function Stage({ sprite, name, type, className, children }: StageProps): ReactNode {
  const color = type ? `var(--type-${type})` : 'var(--color-primary)';
  return (
    <div className={clsx(styles.stage, className)} style={{ color }}>
      <Sprite key={sprite} src={sprite} alt={name} size={168} className={styles.sprite} />
      {children}
    </div>
  );
}
