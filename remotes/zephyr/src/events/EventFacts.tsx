import { type Day, formatDay } from '@guildhall/rules/common/calendar';
import { dateFormat } from '@guildhall/rules/common/dateFormat';
import { formatTimes } from '@guildhall/rules/zephyr/events';
import { useClub } from '@guildhall/sdk';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/types';
import { DateTile } from '../dates/DateTile';
import { relativeDay } from '../dates/relativeDay';
import styles from './EventFacts.module.css';

/** When and where. */
export function EventFacts({ event, today }: { event: ClubEvent; today: Day }): ReactNode {
  const { timeZone } = useClub();
  const times = formatTimes(event);
  const isAbroad = dateFormat({}).resolvedOptions().timeZone !== timeZone;
  const city = timeZone.split('/').at(-1)?.replaceAll('_', ' ');

  return (
    <div className={styles.facts}>
      <DateTile day={event.date} tone={event.date < today ? 'neutral' : 'primary'} />
      <p>
        <time dateTime={event.date} className={styles.lead}>
          {formatDay(event.date, { dateStyle: 'full' })}
        </time>
        {times && `${times}${isAbroad ? ` ${city} time` : ''} · `}
        {relativeDay(event.date, today)}
      </p>
      <span className={styles.pin}>
        <MapPin />
      </span>
      <p className={styles.lead}>{event.location}</p>
    </div>
  );
}
