import { useCapability, useLive, usePageTitle } from '@guildhall/sdk';
import { BackLink, Loaded, NavTab, NavTabs, Page, PageHeader } from '@guildhall/ui';
import { Armchair, DoorOpen, Megaphone, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink, useParams } from 'react-router';
import type { ClubEvent, GuestList } from '../../api/types';
import { ModerationDialogs } from '../moderation/ModerationDialogs';
import { ConfirmPrompt, PublishPrompt } from '../moderation/tasks';
import { NoSuchEvent } from '../NoSuchEvent';
import { useMoment } from '../timing';
import { useEvent } from '../useEvents';
import { useGuests } from './useGuests';

export interface Organised {
  event: ClubEvent;
  guests: GuestList;
}

interface OrganiserFrameProps {
  /** The tab's name, for the window's title. */
  name: string;
  children: (organised: Organised) => ReactNode;
}

/** What the organiser's pages share: the event and its guests, kept up to date, and the tabs. */
export function OrganiserFrame({ name, children }: OrganiserFrameProps): ReactNode {
  const id = Number(useParams().id);
  const path = `/zephyr/events/${id}`;
  const moment = useMoment();
  const hasSeats = useCapability('seat-plans');
  const eventQuery = useEvent(id);
  const guestsQuery = useGuests(id);
  const { event } = eventQuery;
  const guests = guestsQuery.data;
  usePageTitle(event ? `${name}: ${event.title}` : undefined);
  useLive('zephyr.events', ['/zephyr/events']);
  useLive('zephyr.seats', ['/zephyr/events/{id}/attendees']);

  if (event === null) {
    return (
      <Page>
        <NoSuchEvent />
      </Page>
    );
  }
  const query = {
    ...(event ? guestsQuery : eventQuery),
    data: event && guests && { event, guests },
  };
  const back = (
    <BackLink as={Link} to={path}>
      Event
    </BackLink>
  );

  return (
    <Page width="medium">
      <PageHeader back={back} title={event?.title ?? name} />
      <NavTabs label="The organiser's tools">
        <NavTab as={NavLink} to={`${path}/guests`} icon={<Users />}>
          Attendees
        </NavTab>
        <NavTab as={NavLink} to={`${path}/door`} icon={<DoorOpen />}>
          Door
        </NavTab>
        <NavTab as={NavLink} to={`${path}/messages`} icon={<Megaphone />}>
          Messages
        </NavTab>
        {hasSeats && !event?.confirmed && (
          <NavTab as={NavLink} to={`${path}/seats/edit`} icon={<Armchair />}>
            Room
          </NavTab>
        )}
      </NavTabs>
      {event && <PublishPrompt event={event} />}
      {event && <ConfirmPrompt event={event} moment={moment} />}
      <Loaded query={query} height={[96, 72, 72]}>
        {children}
      </Loaded>
      <ModerationDialogs events={event ? [event] : []} />
    </Page>
  );
}
