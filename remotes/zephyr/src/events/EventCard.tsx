import { formatDay } from '@guildhall/rules/common/calendar';
import { hasPassed, type Moment } from '@guildhall/rules/zephyr/span';
import { Card } from '@guildhall/ui';
import { MapPin } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Link } from 'react-router';
import type { ClubEvent } from '../api/types';
import { Attendees } from './Attendees';
import { EventBadges } from './EventBadges';
import styles from './EventCard.module.css';
import { EventCover } from './EventCover';
import { EventDescription } from './EventDescription';
import { JoinControl } from './joining/JoinControl';
import { ConfirmPrompt, ModeratorButtons, PublishPrompt } from './moderation/tasks';
import { AddToCalendar, ShareButton } from './sharing';
import { describeTimes } from './timing';

interface EventCardProps {
  event: ClubEvent;
  moment: Moment;
  /** The address points at this card, which brings itself into view. */
  isTarget?: boolean;
}

export function EventCard({ event, moment, isTarget }: EventCardProps): ReactNode {
  const titleId = useId();
  const link = useRef<HTMLAnchorElement>(null);
  const isOver = hasPassed(event, moment);
  const times = describeTimes(event, moment.timeZone);

  useEffect(() => {
    if (!isTarget) return;
    link.current?.focus({ preventScroll: true });
    link.current?.closest('article')?.scrollIntoView({ block: 'start' });
  }, [isTarget]);

  return (
    <Card
      as="article"
      id={`${event.id}`}
      aria-labelledby={titleId}
      highlighted={isTarget}
      className={styles.card}
    >
      <div className={styles.heading}>
        <h3 id={titleId}>
          <Link ref={link} to={`/zephyr/events/${event.id}`} className={styles.title}>
            {event.title}
          </Link>
        </h3>
        <p className={styles.when}>
          <time dateTime={event.date}>{formatDay(event.date)}</time> {times && <span>{times}</span>}
        </p>
        <p className={styles.where}>
          <MapPin size={16} />
          {event.location}
        </p>
        <EventBadges event={event} moment={moment} />
      </div>
      <EventCover
        title={event.title}
        picture={event.cover}
        faded={isOver}
        className={styles.cover}
      />
      <EventDescription event={event} className={styles.description} />
      <div className={styles.rest}>
        {!event.draft && <Attendees event={event} isOver={isOver} preview />}
        <PublishPrompt event={event} />
        <ConfirmPrompt event={event} moment={moment} />
      </div>
      <div className={styles.actions}>
        {isOver && <p className={styles.over}>Sign-ups have closed.</p>}
        {!isOver && !event.draft && <JoinControl event={event} moment={moment} />}
        <div className={styles.tools}>
          {!isOver && <AddToCalendar event={event} iconOnly />}
          <ShareButton event={event} iconOnly />
          <ModeratorButtons event={event} iconOnly />
        </div>
      </div>
    </Card>
  );
}
