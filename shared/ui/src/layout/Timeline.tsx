import { type Day, dayAt, daysBetween, formatDay } from '@guildhall/rules/common/calendar';
import type { ReactNode } from 'react';
import { CardList } from './CardList';
import styles from './Timeline.module.css';

interface TimelineProps<Item> {
  /** Newest first. */
  items: Item[];
  /** When an item happened, as an ISO instant. */
  at: (item: Item) => string;
  timeZone: string;
  today: Day;
  children: (item: Item) => ReactNode;
}

const RECENT_DAYS = ['Today', 'Yesterday'];

function DayHeading({ day, today }: { day: Day; today: Day }): ReactNode {
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric';
  const date = formatDay(day, { day: 'numeric', month: 'short', year });
  return (
    <h2 className={styles.heading}>
      {RECENT_DAYS[daysBetween(day, today)] ?? date}{' '}
      <span>{formatDay(day, { weekday: 'long' })}</span>
    </h2>
  );
}

/** What happened, under the club days on which it did. */
export function Timeline<Item extends { id: number }>(props: TimelineProps<Item>): ReactNode {
  const { items, at, timeZone, today, children } = props;
  const days = new Map<Day, Item[]>();
  for (const item of items) {
    const day = dayAt(new Date(at(item)), timeZone);
    days.set(day, [...(days.get(day) ?? []), item]);
  }

  return (
    <div className={styles.timeline}>
      {[...days].map(([day, ofDay]) => (
        <div key={day} className={styles.day}>
          <DayHeading day={day} today={today} />
          <CardList>
            {ofDay.map((item) => (
              <li key={item.id}>{children(item)}</li>
            ))}
          </CardList>
        </div>
      ))}
    </div>
  );
}
