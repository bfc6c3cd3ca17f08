import { counted } from '@guildhall/rules/common/counted';
import { MAX_IMPROVEMENT } from '@guildhall/rules/pokebot/levels';
import { STAT_KEYS } from '@guildhall/rules/pokebot/partner';
import { Badge, Card, Section } from '@guildhall/ui';
import { Dumbbell } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { StatButton } from './StatButton';
import styles from './TrainingCard.module.css';

export function TrainingCard({ partner }: { partner: Schemas['Partner'] }): ReactNode {
  const points = partner.training_points;
  const pointsLeft = (
    <Badge tone={points > 0 ? 'primary' : 'neutral'} solid={points > 0}>
      {counted(points, 'training point')}
    </Badge>
  );
  return (
    <Card>
      <Section title="Training" icon={<Dumbbell />} actions={pointsLeft}>
        <p className={styles.hint}>
          {points > 0
            ? `Tap a stat to spend a point. It adds 1 to ${MAX_IMPROVEMENT}.`
            : 'No points left. Each new level brings one.'}
        </p>
        <div className={styles.stats}>
          {STAT_KEYS.map((stat) => (
            <StatButton key={stat} stat={stat} partner={partner} />
          ))}
        </div>
      </Section>
    </Card>
  );
}
