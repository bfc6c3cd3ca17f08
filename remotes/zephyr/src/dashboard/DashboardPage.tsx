import { hasPassed } from '@guildhall/rules/zephyr/events';
import { useSignedInUser, useToday } from '@guildhall/sdk';
import { Illustration, Page, PageHeader } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { useEvents } from '../events/useEvents';
import { useLiveBookings } from '../training/useLiveBookings';
import { Shortcuts } from './Shortcuts';
import { Stats } from './Stats';
import { TrainingWeeks } from './TrainingWeeks';
import { UpcomingEvents } from './UpcomingEvents';

export function DashboardPage(): ReactNode {
  const user = useSignedInUser();
  const today = useToday();
  const events = useEvents();
  const upcoming = events.data?.filter(({ date }) => !hasPassed(date, today));
  useLiveBookings();

  return (
    <Page>
      <PageHeader
        hero
        tone="accent"
        title="Zephyr"
        subtitle={`Hi ${user.nickname ?? user.username}! Join an event or grab a seat at training.`}
        art={<Illustration name="zephyr" />}
      />
      <Stats upcomingEvents={events.isLoadingError ? null : upcoming?.length} today={today} />
      <UpcomingEvents events={upcoming} query={events} />
      <TrainingWeeks today={today} />
      <Shortcuts />
    </Page>
  );
}
