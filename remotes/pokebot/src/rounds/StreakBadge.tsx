import { Badge } from '@guildhall/ui';
import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';

export function StreakBadge({ streak }: { streak?: Schemas['Streak'] }): ReactNode {
  if (!streak?.current) return null;
  return (
    <Badge tone="warning" solid={streak.played_today} icon={<Flame />}>
      {streak.current}-day streak
      {streak.best > streak.current && ` · best ${streak.best}`}
    </Badge>
  );
}
