import { Card, Emblem, type Tone } from '@guildhall/ui';
import { type ReactNode, useId } from 'react';
import styles from './ToolCard.module.css';

interface ToolCardProps {
  title: string;
  icon: ReactNode;
  tone: Tone;
  /** Its button, which lines up with those of its neighbours. */
  action: ReactNode;
  children: ReactNode;
}

export function ToolCard({ title, icon, tone, action, children }: ToolCardProps): ReactNode {
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} className={styles.card}>
      <h2 id={titleId} className={styles.title}>
        <Emblem tone={tone}>{icon}</Emblem>
        {title}
      </h2>
      {children}
      <div className={styles.action}>{action}</div>
    </Card>
  );
}
