import { mondayOf } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { useToday } from '@guildhall/sdk';
import { Badge, Card, Cluster } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { shortDay } from '../../dates/days';
import { type DayOfUse, summarizeUsage } from './summarizeUsage';
import { UsageBar } from './UsageBar';
import styles from './UsageChart.module.css';

interface UsageChartProps {
  name: string;
  stock: number;
  days: DayOfUse[];
}

/** One bar a training day, filled to the share that was reserved. Weeks wrap, so any period fits. */
export function UsageChart({ name, stock, days }: UsageChartProps): ReactNode {
  const today = useToday();
  const thisWeek = mondayOf(today);
  const { weeks, scale, percentUsed, fullDays } = summarizeUsage(days, stock, today);
  return (
    <Card className={styles.chart}>
      <Cluster justify="space-between" gap={2}>
        <h3 className={styles.name}>{name}</h3>
        <Cluster gap={2}>
          <Badge tone="neutral">{stock} in stock</Badge>
          {percentUsed !== null && <Badge tone="primary">{percentUsed}% used</Badge>}
          {fullDays > 0 && <Badge tone="accent">Full on {counted(fullDays, 'day')}</Badge>}
        </Cluster>
      </Cluster>
      <ol aria-label={`Use of ${name}`} className={styles.weeks}>
        {weeks.map(([monday, week]) => (
          <li key={monday} className={styles.week} data-current={monday === thisWeek}>
            <ol className={styles.days}>
              {week.map((day) => (
                <UsageBar key={day.date} day={day} scale={scale} isAhead={day.date > today} />
              ))}
            </ol>
            <span aria-hidden className={styles.label}>
              {monday === thisWeek ? 'This week' : shortDay(monday)}
            </span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
