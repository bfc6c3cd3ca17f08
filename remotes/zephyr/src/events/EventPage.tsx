import { hasPassed } from '@guildhall/rules/zephyr/span';
import { useLive, usePageTitle } from '@guildhall/sdk';
import { BackLink, Cluster, LoadFailure, LoadingScreen, Page, Section } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import type { ClubEvent } from '../api/types';
import { useLoadingScreen } from '../loading/useLoadingScreen';
import { SeatLink } from '../seats/SeatLink';
import { Attendees } from './Attendees';
import { EventBadges } from './EventBadges';
import { EventCover } from './EventCover';
import { LinkedText } from './EventDescription';
import { EventFacts } from './EventFacts';
import styles from './EventPage.module.css';
import { FormattedText } from './FormattedText';
import { Registration } from './joining/Registration';
import { ModerationDialogs } from './moderation/ModerationDialogs';
import { ModeratorButtons, OrganiserButtons, PublishPrompt } from './moderation/tasks';
import { NoSuchEvent } from './NoSuchEvent';
import { OrganiserMessages } from './OrganiserMessages';
import { AddToCalendar, ShareButton } from './sharing';
import { useMoment } from './timing';
import { useEvent } from './useEvents';

const EVENTS_PATH = '/zephyr/events';

export function EventPage(): ReactNode {
  const navigate = useNavigate();
  const query = useEvent(Number(useParams().id));
  const { event } = query;
  const isPending = event === undefined && !query.error;
  const showsLoadingScreen = useLoadingScreen(isPending);
  usePageTitle(event?.title);
  useLive('zephyr.events', ['/zephyr/events']);

  function content(): ReactNode {
    if (showsLoadingScreen) return <LoadingScreen label="Loading event..." />;
    if (event) return <EventDetails event={event} />;
    if (event === null) return <NoSuchEvent />;
    return isPending ? null : <LoadFailure query={query} level={1} />;
  }

  return (
    <Page className={styles.page}>
      <BackLink as={Link} to={EVENTS_PATH}>
        All Events
      </BackLink>
      {content()}
      <ModerationDialogs events={event ? [event] : []} onRemoved={() => navigate(EVENTS_PATH)} />
    </Page>
  );
}

function EventDetails({ event }: { event: ClubEvent }): ReactNode {
  const moment = useMoment();
  const isOver = hasPassed(event, moment);
  const whoWent = event.confirmed ? 'Who came' : 'Who signed up';
  return (
    <article className={styles.event}>
      <EventCover
        title={event.title}
        picture={event.cover}
        isMain
        faded={isOver}
        className={styles.cover}
      />
      <div className={styles.main}>
        <header className={styles.header}>
          <h1>{event.title}</h1>
          <EventBadges event={event} moment={moment} />
        </header>
        <EventFacts event={event} moment={moment} />
        {event.draft ? (
          <PublishPrompt event={event} />
        ) : (
          <Registration event={event} moment={moment} />
        )}
        {!isOver && <SeatLink event={event} />}
        <Cluster>
          {!isOver && <AddToCalendar event={event} />}
          <ShareButton event={event} />
        </Cluster>
        <Cluster className={styles.organiser}>
          <OrganiserButtons event={event} />
          {!event.confirmed && <ModeratorButtons event={event} />}
        </Cluster>
        {event.messages && event.messages.length > 0 && (
          <Section title="From the organisers">
            <OrganiserMessages messages={event.messages} />
          </Section>
        )}
        {event.description && (
          <Section title="About this event">
            {event.descriptionHtml === undefined ? (
              <LinkedText text={event.description} />
            ) : (
              <FormattedText html={event.descriptionHtml} />
            )}
          </Section>
        )}
      </div>
      <Section title={isOver ? whoWent : "Who's going"} className={styles.guests}>
        <Attendees event={event} isOver={isOver} />
      </Section>
    </article>
  );
}
