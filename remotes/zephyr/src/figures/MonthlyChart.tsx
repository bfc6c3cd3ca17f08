import { formatDay } from '@guildhall/rules/common/calendar';
import { Card, Cluster, Section, VisuallyHidden } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { Figures } from '../api/types';
import styles from './MonthlyChart.module.css';

interface MonthlyChartProps {
  title: string;
  description: string;
  months: Figures['months'];
  /** One or two. */
  series: { key: keyof Figures['total']; label: string }[];
}

/** Bars by month on one scale. The months wrap, so that any period fits any screen. */
export function MonthlyChart({ title, description, months, series }: MonthlyChartProps): ReactNode {
  const scale = Math.max(1, ...months.flatMap((month) => series.map(({ key }) => month[key])));
  const legend = series.length > 1 && (
    <Cluster gap={3} aria-hidden>
      {series.map(({ key, label }, index) => (
        <span key={key} className={styles.key}>
          <span className={styles.bar} data-series={index} />
          {label}
        </span>
      ))}
    </Cluster>
  );
  return (
    <Card>
      <Section title={title} description={description} actions={legend}>
        <ol className={styles.months}>
          {months.map((tally, index) => {
            const first = `${tally.month}-01`;
            const values = series.map(({ key, label }) => `${label} ${tally[key]}`).join(', ');
            return (
              <li key={tally.month} className={styles.month}>
                <VisuallyHidden>
                  {formatDay(first, { month: 'long', year: 'numeric' })}: {values}
                </VisuallyHidden>
                <div aria-hidden className={styles.bars}>
                  {series.map(({ key }, place) => (
                    <span key={key} className={styles.column}>
                      {tally[key]}
                      {tally[key] > 0 && (
                        <span
                          className={styles.bar}
                          data-series={place}
                          style={{ height: `${(6 * tally[key]) / scale}rem` }}
                        />
                      )}
                    </span>
                  ))}
                </div>
                <span aria-hidden className={styles.label}>
                  {formatDay(first, { month: 'short' })}
                  {(index === 0 || first.endsWith('01-01')) && <b>{first.slice(0, 4)}</b>}
                </span>
              </li>
            );
          })}
        </ol>
      </Section>
    </Card>
  );
}
