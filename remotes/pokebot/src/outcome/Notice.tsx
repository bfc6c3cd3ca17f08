import { Badge, Cluster } from '@guildhall/ui';
import { ChevronsUp, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../api/api';
import { useRescuedFocus } from '../news/useNews';
import { StreakBadge } from '../rounds/PlayerLine';
import styles from './outcome.module.css';

interface NoticeProps {
  title: string;
  text: string;
  /** Whether it happened while the player watched. */
  isNews: boolean;
  children: ReactNode;
}

export function Notice({ title, text, isNews, children }: NoticeProps): ReactNode {
  const heading = useRescuedFocus(isNews);
  return (
    <div className={styles.notice} data-news={isNews}>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <p>{text}</p>
      <div className={styles.actions}>{children}</div>
    </div>
  );
}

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
