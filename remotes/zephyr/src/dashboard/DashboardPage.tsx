import { hasPassed } from '@guildhall/rules/zephyr/span';
import { useCapability, useSignedInUser, useToday } from '@guildhall/sdk';
import { Illustration, Name, Page, PageHeader } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { useMoment } from '../events/timing';
import { useAgenda } from '../events/useEvents';
import { WithRules } from '../training/rules';
import { useLiveBookings } from '../training/useBookings';
import { JoinedEvents } from './JoinedEvents';
import { Shortcuts } from './Shortcuts';
import { Stats } from './Stats';
import { TrainingWeeks } from './TrainingWeeks';
import { UpcomingEvents } from './UpcomingEvents';

export function DashboardPage(): ReactNode {
  const user = useSignedInUser();
  const today = useToday();
  const moment = useMoment();
  const events = useAgenda(1, moment);
  const { agenda } = events;
  const upcoming = agenda?.events.filter((event) => !hasPassed(event, moment));
  // Some may have ended since the page was fetched.
  const count = agenda && (agenda.pages === 1 ? upcoming?.length : agenda.coming);
  const hasOwnEvents = useCapability('own-events');
  useLiveBookings();

  return (
    <Page>
      <PageHeader
        hero
        tone="accent"
        title="Zephyr"
        subtitle={
          <>
            Hi <Name>{user.nickname ?? user.username}</Name>! Join an event or reserve a place at
            training.
          </>
        }
        art={<Illustration name="zephyr" />}
      />
      <WithRules>
        <Stats upcomingEvents={count ?? (events.error ? null : undefined)} today={today} />
        {hasOwnEvents && <JoinedEvents />}
        <UpcomingEvents events={upcoming} query={events} />
        <TrainingWeeks today={today} />
        <Shortcuts />
      </WithRules>
    </Page>
  );
}
