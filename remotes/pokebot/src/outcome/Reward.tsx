import { Badge, Cluster } from '@guildhall/ui';
import { ChevronsUp, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../api/api';
import { StreakBadge } from '../rounds/StreakBadge';
import styles from './outcome.module.css';

interface RewardProps {
  /** What the guess just made has earned. */
  reward?: Schemas['GuessReward'];
  streak?: Schemas['Streak'];
}

export function Reward({ reward, streak }: RewardProps): ReactNode {
  if (!reward && !streak?.current) return null;
  return (
    <Cluster justify="center" className={styles.reward}>
      {reward && (
        <Badge tone="accent" solid icon={<Star />}>
          +{reward.xp} XP
        </Badge>
      )}
      <StreakBadge streak={streak} />
      {reward?.level_up && (
        <Link to="/pokebot">
          <ChevronsUp size={20} /> Level {reward.level_up.to}! Go and train
        </Link>
      )}
    </Cluster>
  );
}
