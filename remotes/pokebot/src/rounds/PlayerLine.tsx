import { useSignedInUser } from '@guildhall/sdk';
import { Sprite } from '@guildhall/ui';
import type { ReactNode } from 'react';
import styles from './PlayerLine.module.css';

interface PlayerLineProps {
  sprite: string | null;
  stakes: string;
  children?: ReactNode;
}

export function PlayerLine({ sprite, stakes, children }: PlayerLineProps): ReactNode {
  const user = useSignedInUser();
  return (
    <div className={styles.player}>
      <Sprite src={sprite} alt="" size={48} />
      <p>
        <strong>{user.nickname ?? user.username}</strong> {children}
        <small>{stakes}</small>
      </p>
    </div>
  );
}
