import { moderates } from '@guildhall/rules/common/access';
import { useUser } from '@guildhall/sdk';
import {
  EmptyState,
  Illustration,
  LoadFailure,
  LoadingScreen,
  Page,
  PageHeader,
} from '@guildhall/ui';
import type { ReactNode } from 'react';
import { SubscribeButton } from '../feeds/SubscribeButton';
import { useLoadingScreen } from '../loading/useLoadingScreen';
import { EventTimeline } from './EventTimeline';
import { CreateEventButton } from './moderation/CreateEventButton';
import { ModerationDialogs } from './moderation/ModerationDialogs';
import { useEvents } from './useEvents';

export function EventsPage(): ReactNode {
  const user = useUser();
  const events = useEvents();
  const showsLoadingScreen = useLoadingScreen(events.isPending);

  function list(): ReactNode {
    if (showsLoadingScreen) return <LoadingScreen label="Loading events..." />;
    if (events.isPending) return null;
    if (!events.data) return <LoadFailure query={events} />;
    if (events.data.length > 0) return <EventTimeline events={events.data} />;
    return (
      <EmptyState illustration="calendar" title="No Events Available">
        Nothing is planned right now. New events show up here the moment they are announced.
      </EmptyState>
    );
  }

  return (
    <Page width="medium">
      <PageHeader
        hero
        title="Zephyr Events"
        subtitle="Tournaments, game nights and everything in between."
        art={<Illustration name="calendar" />}
        actions={
          <>
            {user && moderates(user) && <CreateEventButton />}
            <SubscribeButton />
          </>
        }
      />
      {list()}
      <ModerationDialogs events={events.data ?? []} />
    </Page>
  );
}
