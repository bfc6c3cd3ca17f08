import { useSignedInUser } from '@guildhall/sdk';
import { Badge, Sprite } from '@guildhall/ui';
import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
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
        <strong translate="no">{user.nickname ?? user.username}</strong> {children}
        <small>{stakes}</small>
      </p>
    </div>
  );
}

export function StreakBadge({ streak }: { streak?: Schemas['Streak'] }): ReactNode {
  if (!streak?.current) return null;
  return (
    <Badge tone="warning" solid={streak.played_today} icon={<Flame />}>
      {streak.current}-day streak
      {streak.best > streak.current && ` · best ${streak.best}`}
    </Badge>
  );
}
