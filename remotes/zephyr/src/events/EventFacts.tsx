import { formatDay } from '@guildhall/rules/common/calendar';
import { hasPassed, type Moment } from '@guildhall/rules/zephyr/span';
import { Name } from '@guildhall/ui';
import { MapPin, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/types';
import { DateTile } from '../dates/DateTile';
import styles from './EventFacts.module.css';
import { describeDistance, describeTimes } from './timing';

/** When, where and by whom. */
export function EventFacts({ event, moment }: { event: ClubEvent; moment: Moment }): ReactNode {
  const times = describeTimes(event, moment.timeZone);

  return (
    <div className={styles.facts}>
      <DateTile day={event.date} tone={hasPassed(event, moment) ? 'neutral' : 'primary'} />
      <p>
        <time dateTime={event.date} className={styles.lead}>
          {formatDay(event.date, { dateStyle: 'full' })}
        </time>
        {times && `${times} · `}
        {describeDistance(event, moment)}
      </p>
      <span className={styles.pin}>
        <MapPin />
      </span>
      <p className={styles.lead}>{event.location}</p>
      {event.host && (
        <>
          <span className={styles.pin}>
            <UserRound />
          </span>
          <p>
            Hosted by <Name className={styles.lead}>{event.host}</Name>
          </p>
        </>
      )}
    </div>
  );
}
